package specs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// fields spells out where a form's numbers and tables lie, leaving out the reuse flags.
func fields(f *isa.Form) string {
	var parts []string
	for s := range f.Slots() {
		switch {
		case s.Kind == isa.Choice && s.Mask().And(isa.Scheduling.Mask()).IsZero():
			var names []string
			for _, e := range s.Lookup.Table {
				if names = append(names, e.Text); e.Status != isa.Valid {
					names[len(names)-1] = e.Status.String()
				}
			}
			parts = append(parts, fmt.Sprintf("%v{%s}", s.Lookup.Bits, strings.Join(names, ",")))
		case s.IsNumber():
			part := s.Text + s.Bits.String()
			if s.Signed {
				part += "s"
			}
			if s.Shift > 0 {
				part += fmt.Sprintf("*%d", 1<<s.Shift)
			}
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, " ")
}

// These are the five instructions on which earlier references were found to be wrong.
func TestMeasuredEncodings(t *testing.T) {
	const (
		idp       = "76-77{.4A,.2A.LO,rejected,.2A.HI} 73,76{.U8,.S8,.U16,.S16} 74{.U8,.S8} R16-23 R24-31 "
		carries   = "R16-23 P81-83 P84-86 "
		carriesIn = " 75{,~} R64-71 90{,!} P87-89 80{,!} P77-79"
		footprint = "60{,.SCR} 78{.TEX,.TXD} 57{,.COARSE} 87-89{,.LZ,.LB,.LL,.LC,.LB.LC,reserved,reserved} " +
			"76-77{,.NDV,.FDV,reserved} 90{,.NODEP} P81-83 R64-71 R16-23 R24-31 R32-39 "
		dimensions = "61-63{reserved,2D,3D,reserved,reserved,reserved,reserved,reserved}"
	)
	for instruction, want := range map[string][]string{
		"sm_75 POPC": {
			"POPC POPC_R_R R16-23 63{,~} R32-39",
			"POPC POPC_R_I R16-23 32-63",
			"POPC POPC_R_I_I R16-23 63{,~} 54-58 40-53s*4",
			"POPC POPC_R_UR_I R16-23 63{,~} UR32-37 40-53*4",
			"POPC POPC_R_UR R16-23 63{,~} UR32-37",
		},
		"sm_75 IDP": {
			"IDP IDP_R_R_R_R " + idp + "R32-39 75{,-} R64-71",
			"IDP IDP_R_R_I_I_R " + idp + "54-58 40-53s*4 75{,-} R64-71",
			"IDP IDP_R_R_UR_I_R " + idp + "UR32-37 40-53*4 75{,-} R64-71",
			"IDP IDP_R_R_UR_R " + idp + "UR32-37 75{,-} R64-71",
		},
		"sm_100 MOV": {
			"MOV MOV_R_R_I R16-23 R32-39 72-75",
			"MOV MOV_R_I_I R16-23 32-63 72-75",
			"MOV MOV_R_UR_I R16-23 UR32-39 72-75",
			"MOV.SPILL MOV_R_UR R16-23 UR32-39",
		},
		"sm_100 IADD3": {
			"IADD3 IADD3_R_P_P_R_R_R " + carries + "72{,-} R24-31 63{,-} R32-39 75{,-} R64-71",
			"IADD3 IADD3_R_P_P_R_I_R " + carries + "72{,-} R24-31 32-63s 75{,-} R64-71",
			"IADD3 IADD3_R_P_P_R_UR_R " + carries + "72{,-} R24-31 63{,-} UR32-39 75{,-} R64-71",
			"IADD3.X IADD3_R_P_P_R_R_R_P_P " + carries + "72{,~} R24-31 63{,~} R32-39" + carriesIn,
			"IADD3.X IADD3_R_P_P_R_I_R_P_P " + carries + "72{,~} R24-31 32-63s" + carriesIn,
			"IADD3.X IADD3_R_P_P_R_UR_R_P_P " + carries + "72{,~} R24-31 63{,~} UR32-39" + carriesIn,
		},
		"sm_100 FOOTPRINT": {
			"FOOTPRINT FOOTPRINT_P_R_R_R_R_UR_D " + footprint + "UR40-47 " + dimensions,
			"FOOTPRINT.B FOOTPRINT_P_R_R_R_R_D " + footprint + dimensions,
		},
	} {
		arch, mnemonic, _ := strings.Cut(instruction, " ")
		var got []string
		for _, f := range load(t, arch).Forms {
			if f.Mnemonic == mnemonic {
				got = append(got, f.Name()+" "+f.Key()+" "+fields(f))
			}
		}
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Errorf("%s:\n%s\nwant:\n%s", instruction, strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	}
}

func decode(t *testing.T, archName string, w isa.Word) sass.Inst {
	t.Helper()
	inst, err := sass.Decode(sass.NewArch(load(t, archName)), w, 0)
	if err != nil {
		t.Fatal(err)
	}
	return inst
}

func TestMovLeavesOutAFullMask(t *testing.T) {
	for mask, want := range map[uint64]string{0xf: "MOV R1, R2", 0xe: "MOV R1, R2, 0xe", 0x1f: "MOV R1, R2"} {
		if got := decode(t, "sm_100", isa.Word{Lo: 0x0000000200017202, Hi: 0x000fe20000000000 | mask<<8}).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestUnusedCarriesAreIgnoredAndFilledWithOnes(t *testing.T) {
	f := decode(t, "sm_100", isa.Word{Lo: 0x0000000403027210, Hi: 0x000fe20007ffe0ff}).Form()
	carries := isa.Bits{{Start: 77, Width: 4}, {Start: 87, Width: 4}}.Mask()
	if f.Ignored().And(carries) != carries || load(t, "sm_100").Fill(f).And(carries) != carries {
		t.Errorf("ignored are %v, filled with %v", isa.BitsOf(f.Ignored()), load(t, "sm_100").Fill(f))
	}
}

func TestAStoreCanSetOnlyTheReadBarrier(t *testing.T) {
	store := decode(t, "sm_75", isa.Word{Lo: 0x0000000100007388, Hi: 0x000fe20000000800})
	if mask := store.Form().Fixed.Mask; store.Mnemonic() != "STS" || isa.WriteBarrier.Get(mask) != 7 || isa.ReadBarrier.Get(mask) != 0 {
		t.Errorf("%v has the fixed bits %v", store, isa.BitsOf(mask))
	}
}

// The floors are what a plain sweep of 24 random words for each opcode finds.
func TestNothingIsMissingThatASweepFinds(t *testing.T) {
	for arch, floor := range map[string][2]int{
		"sm_70": {597, 115}, "sm_72": {625, 119}, "sm_75": {590, 148}, "sm_80": {589, 154}, "sm_86": {604, 158}, "sm_89": {607, 159},
		"sm_90": {686, 194}, "sm_100": {535, 215}, "sm_103": {536, 214}, "sm_110": {495, 201}, "sm_120": {546, 213},
	} {
		opcodes, mnemonics := map[isa.Opcode]bool{}, map[string]bool{}
		for _, f := range load(t, arch).Forms {
			opcodes[f.Opcode()], mnemonics[f.Mnemonic] = true, true
		}
		if len(opcodes) < floor[0] || len(mnemonics) < floor[1] {
			t.Errorf("%s has %d opcodes and %d mnemonics, want at least %v", arch, len(opcodes), len(mnemonics), floor)
		}
	}
}

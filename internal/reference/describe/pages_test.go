package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
)

// These five pages have counterparts in the viewer of the nv_isa_solver project, whose keys they must share.
func TestVariantsAndKeys(t *testing.T) {
	for page, want := range map[string][]string{
		"sm_75 POPC": {
			"POPC R,R POPC_R_R @P0 POPC R0, R0",
			"POPC R,I POPC_R_I @P0 POPC R0, 0x0",
			"POPC R,c[I][I] POPC_R_I_I @P0 POPC R0, c[0x0][0x0]",
			"POPC R,cx[UR][I] POPC_R_UR_I @P0 POPC R0, cx[UR0][0x0]",
			"POPC R,UR POPC_R_UR @P0 POPC R0, UR0",
		},
		"sm_75 IDP": {
			"IDP R,R,R,R IDP_R_R_R_R @P0 IDP.4A.U8.U8 R0, R0, R0, R0",
			"IDP R,R,c[I][I],R IDP_R_R_I_I_R @P0 IDP.4A.U8.U8 R0, R0, c[0x0][0x0], R0",
			"IDP R,R,cx[UR][I],R IDP_R_R_UR_I_R @P0 IDP.4A.U8.U8 R0, R0, cx[UR0][0x0], R0",
			"IDP R,R,UR,R IDP_R_R_UR_R @P0 IDP.4A.U8.U8 R0, R0, UR0, R0",
		},
		"sm_100 MOV": {
			"MOV R,R,I MOV_R_R_I @P0 MOV R0, R0, 0x0",
			"MOV R,I,I MOV_R_I_I @P0 MOV R0, 0x0, 0x0",
			"MOV R,UR,I MOV_R_UR_I @P0 MOV R0, UR0, 0x0",
			"MOV.SPILL R,UR MOV_R_UR @P0 MOV.SPILL R0, UR0",
		},
		"sm_100 IADD3": {
			"IADD3 R,P,P,R,R,R IADD3_R_P_P_R_R_R @P0 IADD3 R0, P0, P0, R0, R0, R0",
			"IADD3 R,P,P,R,I,R IADD3_R_P_P_R_I_R @P0 IADD3 R0, P0, P0, R0, 0x0, R0",
			"IADD3 R,P,P,R,UR,R IADD3_R_P_P_R_UR_R @P0 IADD3 R0, P0, P0, R0, UR0, R0",
			"IADD3.X R,P,P,R,R,R,P,P IADD3_R_P_P_R_R_R_P_P @P0 IADD3.X R0, P0, P0, R0, R0, R0, P0, P0",
			"IADD3.X R,P,P,R,I,R,P,P IADD3_R_P_P_R_I_R_P_P @P0 IADD3.X R0, P0, P0, R0, 0x0, R0, P0, P0",
			"IADD3.X R,P,P,R,UR,R,P,P IADD3_R_P_P_R_UR_R_P_P @P0 IADD3.X R0, P0, P0, R0, UR0, R0, P0, P0",
		},
		"sm_100 FOOTPRINT": {
			"FOOTPRINT P,R,R,R,R,UR,D FOOTPRINT_P_R_R_R_R_UR_D @P0 FOOTPRINT.TEX P0, R0, R0, R0, R0, UR0, 2D",
			"FOOTPRINT.B P,R,R,R,R,D FOOTPRINT_P_R_R_R_R_D @P0 FOOTPRINT.B.TEX P0, R0, R0, R0, R0, 2D",
		},
	} {
		var got []string
		for _, f := range instruction(t, page).Forms {
			got = append(got, fmt.Sprint(f.Name, " ", f.Signature, " ", f.Key, " ", f.Distilled.Text))
		}
		if diff := gocmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", page, diff)
		}
	}
}

func instruction(t *testing.T, page string) *Instruction {
	arch, mnemonic, _ := strings.Cut(page, " ")
	return open(t, arch).Instruction(mnemonic)
}

// Each of these is easy to get wrong by probing from the all-zero word, in which defaults vanish from the text.
func TestFieldsAsMeasured(t *testing.T) {
	for _, c := range []struct{ page, key, bits, want string }{
		{"sm_75 POPC", "POPC_R_R", "110-112", "write barrier"},
		{"sm_75 POPC", "POPC_R_R", "113-115", "read barrier"},
		{"sm_75 POPC", "POPC_R_I_I", "40-53", "-0x8000 to 0x7ffc, in steps of 4"},
		{"sm_75 POPC", "POPC_R_I_I", "54-58", "bank: 0x0 to 0x1f"},
		{"sm_75 POPC", "POPC_R_I_I", "63", "1 prints ~"},
		{"sm_75 POPC", "POPC_R_UR", "32-37", "UR0 to UR62, URZ"},
		{"sm_75 POPC", "POPC_R_UR_I", "40-53", "in steps of 4"},
		{"sm_75 IDP", "IDP_R_R_I_I_R", "40-53", "-0x8000 to 0x7ffc, in steps of 4"},
		{"sm_75 IDP", "IDP_R_R_I_I_R", "54-58", "bank: 0x0 to 0x1f"},
		{"sm_75 IDP", "IDP_R_R_UR_R", "32-37", "UR0 to UR62, URZ"},
		{"sm_75 IDP", "IDP_R_R_R_R", "73", "0=.U8 0=.U16 1=.S8 1=.S16"},
		{"sm_75 IDP", "IDP_R_R_R_R", "74", "0=.U8 1=.S8"},
		{"sm_75 IDP", "IDP_R_R_R_R", "76-77", "00=.4A 01=.2A.LO 11=.2A.HI 10=rejected"},
		{"sm_100 MOV", "MOV_R_R_I", "72-75", "Left out when mask is 0xf."},
		{"sm_100 IADD3", "IADD3_R_P_P_R_R_R", "81-83", "carry-out: P0 to P6, PT"},
		{"sm_100 IADD3", "IADD3_R_P_P_R_R_R", "84-86", "carry-out: P0 to P6, PT"},
		{"sm_100 IADD3", "IADD3_R_P_P_R_R_R", "40-62,73,77-80,87-90,92-101,104,126-127", "ones at 77-80,87-90, zeros elsewhere (seen)"},
		{"sm_100 IADD3", "IADD3_R_P_P_R_R_R_P_P", "87-89", "carry-in: P0 to P6, PT"},
		{"sm_100 IADD3", "IADD3_R_P_P_R_R_R_P_P", "90", "!carry-in"},
		{"sm_100 IADD3", "IADD3_R_P_P_R_R_R_P_P", "77-79", "second carry-in: P0 to P6, PT"},
		{"sm_100 IADD3", "IADD3_R_P_P_R_R_R_P_P", "80", "!second carry-in"},
		{"sm_100 FOOTPRINT", "FOOTPRINT_P_R_R_R_R_D", "61-63", "001=2D 010=3D 000,011,1**=reserved"},
		{"sm_100 FOOTPRINT", "FOOTPRINT_P_R_R_R_R_D", "81-83", "P0 to P6, PT"},
		{"sm_100 FOOTPRINT", "FOOTPRINT_P_R_R_R_R_D", "57", "1 prints .COARSE"},
		{"sm_100 FOOTPRINT", "FOOTPRINT_P_R_R_R_R_D", "90", "1 prints .NODEP"},
	} {
		got := "no such field"
		for _, f := range instruction(t, c.page).Forms {
			for _, field := range f.Fields {
				if f.Key == c.key && field.Bits.String() == c.bits {
					got = summary(field)
				}
			}
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s, %s, bits %s: got %q, want %q in it", c.page, c.key, c.bits, got, c.want)
		}
	}
}

func summary(f *Field) string {
	text := f.Name + ": " + f.Values() + " " + f.Remarks()
	if f.Table != nil {
		for _, row := range f.Table.Rows {
			text += " " + strings.Join(row.Patterns, ",") + "=" + cmp.Or(row.Text, row.Status)
		}
	}
	return text
}

func TestTablesAreShared(t *testing.T) {
	in := instruction(t, "sm_75 IDP")
	if len(in.Tables) != 3 || len(in.Tables[0].Variants) != 4 {
		t.Errorf("IDP has %d tables, the first in %d variants; want 3, in all 4", len(in.Tables), len(in.Tables[0].Variants))
	}
}

func TestOneNameServesAFieldAndItsTable(t *testing.T) {
	for _, f := range instruction(t, "sm_100 FOOTPRINT").Forms {
		for _, field := range f.Fields {
			if field.Table != nil && !slices.Contains(field.Table.Fields, field.Name) {
				t.Errorf("%s: the table of %q goes by %q", f.Anchor, field.Name, field.Table.Fields)
			}
		}
	}
}

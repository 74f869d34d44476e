package listing

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/specs"
)

func TestUneditedListingChangesNothing(t *testing.T) {
	for _, name := range testFiles {
		data := testFile(t, name)
		text := listed(t, data, Style{Exact: true, Hex: true, Demangle: true})
		saved := "\ufeff" + strings.NewReplacer("\n", " \r\n\r\n", indent, "\t", ".function", ".FUNCTION").Replace(text)
		for _, listing := range []string{text, saved} {
			if result, warnings, err := patch(t, data, listing); err != nil || warnings != "" || !bytes.Equal(result, data) {
				t.Errorf("%s does not patch back: %v %s", name, err, warnings)
			}
		}
	}
}

var acceptedEdits = []struct {
	name, file, function string
	edits                []lineEdit
	want                 []string // in the new plain listing
	exits                []int
}{
	{"an operand", "sm_90a.cubin", "reduce", []lineEdit{replace(0x120, "0x3f", "0x1f")},
		[]string{"/*0120*/ IADD3 R2, -R4, 0x1f, RZ ;"}, []int{0x70, 0x270}},
	{"an exit moves", "sm_90a.cubin", "reduce", []lineEdit{moveAfter(0x70, 0x90)},
		[]string{"/*0090*/ @P0 EXIT ;"}, []int{0x90, 0x270}},
	{"a call moves", "sm_90a.cubin", "reduce", []lineEdit{moveAfter(0x110, 0x80)},
		[]string{"/*00d0*/ BSSY B0, `(.L_x_0) ;", "/*00e0*/ MOV R6, 0x100 ;", "/*00f0*/ CALL.REL.NOINC `($reduce$_Z7collatzi) ;", ".L_x_0:\n    /*0110*/ S2UR"},
		[]int{0x70, 0x270}},
	{"a call moves and its address is set", "sm_90a.cubin", "reduce", []lineEdit{moveAfter(0x110, 0x80), replace(0xd0, "0xf0", "0x100")},
		[]string{"/*00e0*/ MOV R6, 0x100 ;"}, []int{0x70, 0x270}},
	{"padding becomes code", "sm_90a.cubin", "reduce", []lineEdit{insert(0x2e0, nop), remove(0x470)},
		[]string{"/*02f0*/ NOP ;", "/*0390*/ RET.REL.NODEC R2 `(reduce) ;", ".L_x_4:\n    /*0360*/ MOV R2, R6 ;"}, []int{0x70, 0x270}},
	{"an indirect branch moves", "sm_90a.cubin", "choose", []lineEdit{moveAfter(0x70, 0x80)},
		[]string{"/*0070*/ BRXU UR4 -0x80 ; // targets .L_x_0, .L_x_1, .L_x_2\n", ".L_x_0:\n    /*0090*/"}, []int{0x120}},
	{"a local function moves", "sm_90a.cubin", "reduce", []lineEdit{insert(0x10, nop), removeLast},
		[]string{"/*00e0*/ MOV R6, 0x100 ;", "$reduce$_Z7collatzi:\n    /*0290*/", "/*0390*/ RET.REL.NODEC R2 `(reduce) ;"}, []int{0x80, 0x280}},
	{"a jump table moves", "sm_90a.cubin", "choose", []lineEdit{insert(0x10, nop), removeLast},
		[]string{"/*0090*/ BRXU UR4 -0xa0 ; // targets .L_x_0, .L_x_1, .L_x_2\n.L_x_0:\n", ".L_x_1:\n    /*00d0*/ POPC"}, []int{0x130}},
	{"relocations move", "sm_75_relocatable.cubin", "reduce", []lineEdit{insert(0x10, nop), remove(0x3f0)},
		[]string{"/*00a0*/ MOV R20, 32@lo(.L_x_0) ;", "/*00c0*/ CALL.ABS.NOINC `(_Z7collatzi) ;\n.L_x_0:\n", "/*0240*/ UMOV UR5, 32@hi(counter) ;"},
		[]int{0x60, 0x270, 0x350}},
	{"a relocated instruction's register", "sm_75_relocatable.cubin", "reduce", []lineEdit{replace(0x220, "UR4", "UR6")},
		[]string{"/*0220*/ UMOV UR6, 32@lo(counter) ;"}, []int{0x50, 0x260, 0x340}},
	{"a new label", "sm_90a.cubin", "reduce", []lineEdit{insert(0x1a0, "again:"), replace(0x1e0, ".L_x_1", "again")},
		[]string{".L_x_1:\n    /*01b0*/"}, []int{0x70, 0x270}},
}

func TestEdits(t *testing.T) {
	for _, c := range acceptedEdits {
		t.Run(c.name, func(t *testing.T) {
			result := patched(t, testFile(t, c.file), c.function, c.edits...)
			wantText(t, listed(t, result, Style{}, c.function), c.want...)
			marks, err := parsedFunction(t, result, c.function).Marks()
			must(t, err)
			var exits []int
			for _, m := range marks {
				if m.Attribute == exitAttribute {
					exits = append(exits, m.Offset)
				}
			}
			if !slices.Equal(exits, c.exits) {
				t.Errorf("the exits are listed at %#x, want %#x", exits, c.exits)
			}
		})
	}
}

func TestCuobjdumpReadsEdits(t *testing.T) {
	for _, c := range acceptedEdits {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			result := patched(t, testFile(t, c.file), c.function, c.edits...)
			if diff := cmp.Diff(dumped(t, result), undecorated(listed(t, result, Style{Exact: true}))); diff != "" {
				t.Errorf("-cuobjdump +listing:\n%s", diff)
			}
		})
	}
}

func TestRefusedEdits(t *testing.T) {
	const linked, relocatable = "sm_90a.cubin", "sm_75_relocatable.cubin"
	for _, c := range []struct {
		file, function string
		edits          []lineEdit
		want           string
	}{
		{linked, "reduce", []lineEdit{replace(0x10, "S2R", "S3R")}, "k.sass:6:36: "},
		{linked, "reduce", []lineEdit{remove(0x10)}, "k.sass:3: function reduce now has 71 instructions, but it keeps its length of 72"},
		{linked, "reduce", []lineEdit{replace(0x20, "/*0020*/", "/*0010*/")}, "k.sass:7: /*0010*/ is also on line 6"},
		{linked, "reduce", []lineEdit{replace(0x20, "/*0020*/", "/*0480*/")}, "no instruction at /*0480*/"},
		{linked, "reduce", []lineEdit{replace(0x10, "R4", "R9")}, "k.sass:6: this uses R9, beyond the function's count of 9 registers"},
		{linked, "reduce", []lineEdit{replace(0x80, "R2", "R8")}, "this uses R9, beyond"},
		{linked, "reduce", []lineEdit{replace(0x70, "EXIT", "NOP")}, "the EXIT that was at /*0070*/ cannot be removed"},
		{linked, "reduce", []lineEdit{replace(0x470, "NOP", "EXIT")}, "no EXIT can be added"},
		{linked, "reduce", []lineEdit{moveAfter(0x110, 0x80), replace(0xd0, "0xf0", "0x20")}, "that was at /*00d0*/ must hold 0x100"},
		{linked, "reduce", []lineEdit{moveAfter(0xd0, 0xe0)}, "loads the return address of the call on line"},
		{linked, "reduce", []lineEdit{replace(0x1e0, "`(.L_x_1)", "0x1000")}, "no instruction of the function starts at the target 0x1000"},
		{linked, "reduce", []lineEdit{replace(0x1e0, ".L_x_1", "nowhere")}, "nowhere"},
		{relocatable, "choose", []lineEdit{insert(0x10, nop), removeLast}, "the jump table of the indirect branch at"},
		{linked, "arrive", []lineEdit{replace(0xb0, "[UR6]", "[UR5]")}, "EIATTR_MBARRIER_INSTR_OFFSETS describes its operands"},
		{relocatable, "reduce", []lineEdit{moveAfter(0x80, 0xb0)}, "this call returns to .L_x_0, so that label must follow it directly"},
		{relocatable, "reduce", []lineEdit{replace(0x220, "0x0", "0x4")}, "bits 32-63 cannot change, since they have the relocation R_CUDA_ABS32_LO_32 counter"},
		{relocatable, "reduce", []lineEdit{remove(0x220), insert(0x210, nop)}, "that was at /*0220*/ cannot be removed"},
	} {
		data := testFile(t, c.file)
		_, _, err := patch(t, data, edited(t, data, c.function, c.edits...))
		wantError(t, err, c.want)
	}
}

// Without the MOV that loads its return address, a call has to stay.
func TestUntracedCallStays(t *testing.T) {
	data := patched(t, testFile(t, "sm_90a.cubin"), "reduce", replace(0xd0, "0xf0", "R4"))
	_, _, err := patch(t, data, edited(t, data, "reduce", moveAfter(0x110, 0x80)))
	wantError(t, err, "this CALL cannot move from 0xe0")
}

func TestCallThroughPointerPinsLocalFunctions(t *testing.T) {
	data := patched(t, testFile(t, "sm_90a.cubin"), "reduce", replace(0x460, "NOP", "CALL.REL.NOINC R2 `(reduce)"))
	_, _, err := patch(t, data, edited(t, data, "reduce", insert(0x200, nop), remove(0x450)))
	wantError(t, err, "$reduce$_Z7collatzi cannot move from 0x280: this call goes through a pointer")
}

func TestRefusedListings(t *testing.T) {
	data := testFile(t, "sm_90a.cubin")
	text := edited(t, data, "reduce")
	heading, _, _ := strings.Cut(text, "\n")
	for listing, want := range map[string]string{
		"":                                   "k.sass: it has no .cubin line",
		"NOP ;":                              "k.sass:1: text before the first .cubin line",
		"\xff\xfe.\x00c\x00":                 "UTF-16",
		heading:                              "it has no .function line",
		strings.ReplaceAll(text, "\n", "\r"): "k.sass:1: its lines end in CR alone",
		heading + "\n.function":              "k.sass:2: .function needs one name",
		text + text:                          "function reduce is already listed at line 3",
		listed(t, data, Style{}):             "not made with --exact",
		strings.Replace(text, "function reduce", "function other", 1): `has no function "other"`,
		listed(t, data, Style{Exact: true, Color: true}):              "--color never",
		listed(t, testFile(t, "sm_120.cubin"), Style{Exact: true}):    "of another binary: this one has no entry",
		edited(t, testFile(t, "sm_90a_abi7.cubin"), "reduce"):         "of another binary: here 1.sm_90a.cubin has sha256=",
		text + strings.Repeat("x", maxLine+1):                         "the line is longer than 1 MiB",
		text + strings.Repeat("\n", 4<<20):                            "which is the limit",
	} {
		_, _, err := patch(t, data, listing)
		wantError(t, err, want)
	}
}

func TestWarnings(t *testing.T) {
	for _, c := range []struct {
		file string
		edit lineEdit
		want string
	}{
		{"sm_90a.cubin", replace(0x10, "R4", "R7"), "k.sass:6: this uses R7, but compilers leave the last 2"},
		{"sm_90a.cubin", replace(0x470, "[B------:R-:W-:Y:S00] /*0470*/ NOP", "/*0470*/ .inst 0x"+strings.Repeat("0", 32)), "no known instruction"},
		{"sm_90a.cubin", replace(0x470, "[B------:R-:W-:Y:S00]", ""), "no scheduling prefix"},
		{"sm_90a.cubin", replace(0x470, "NOP", "CALL.REL.NOINC 0x280"), "it is up to you to load its return address, 0x480"},
		{"sm_120.cubin", replace(0x110, "0x400", "0x800"), ".nv.merc and .nv.capmerc sections, which are left as they were"},
	} {
		data := testFile(t, c.file)
		_, warnings, err := patch(t, data, edited(t, data, "reduce", c.edit))
		must(t, err)
		wantText(t, warnings, c.want)
	}
}

// These listings were written with specs that filled ignored bits otherwise. Never write them anew.
func TestStoredListingsPatchBack(t *testing.T) {
	for _, name := range []string{"sm_75_relocatable", "sm_90a"} {
		text, err := os.ReadFile(filepath.Join("testdata", name+".sass"))
		must(t, err)
		data := testFile(t, name+".cubin")
		if result, _, err := patch(t, data, string(text)); err != nil || !bytes.Equal(result, data) {
			t.Errorf("%s does not patch back: %v", name, err)
		}
	}
}

func TestIgnoredBitsChangeOnlyByNote(t *testing.T) {
	const note = "{bits 40-41=0x3}"
	data := testFile(t, "sm_90a.cubin")
	odd := patched(t, data, "reduce", replace(0x470, "NOP", "NOP "+note))
	result, warnings, err := patch(t, odd, edited(t, odd, "reduce", replace(0x470, note, "")))
	if must(t, err); !bytes.Equal(result, odd) {
		t.Error("the bits changed with no note")
	}
	wantText(t, warnings, "does not give bits 40-41, so they stay as they were")
	for _, zero := range []string{"{bits 40-41=0}", "{BIT 040=0, bit 0x29 = 0}"} {
		if !bytes.Equal(patched(t, odd, "reduce", replace(0x470, note, zero)), data) {
			t.Errorf("%s does not clear the bits", zero)
		}
	}
}

func TestRolesNameRealMnemonics(t *testing.T) {
	spec, err := specs.Load("sm_100")
	must(t, err)
	for mnemonic := range roles {
		if !slices.ContainsFunc(spec.Forms, func(f *isa.Form) bool { return f.Mnemonic == mnemonic }) {
			t.Errorf("%s has no %s", spec.Arch, mnemonic)
		}
	}
}

func TestListingsCanBeJoined(t *testing.T) {
	data := testFile(t, "sm_90a.cubin")
	result, _, err := patch(t, data, edited(t, data, "reduce", replace(0x120, "0x3f", "0x1f"))+edited(t, data, "choose", replace(0xc0, "POPC", "BREV")))
	must(t, err)
	wantText(t, listed(t, result, Style{}), "/*0120*/ IADD3 R2, -R4, 0x1f, RZ ;", "/*00c0*/ BREV R5, R0 ;")
}

func TestEditInContainers(t *testing.T) {
	for _, name := range []string{"plain.fatbin", "lz4.fatbin", "zstd.fatbin", "object.o", "archive.a", "library.so"} {
		data := testFile(t, name)
		text := listed(t, data, Style{Exact: true})
		var result bytes.Buffer
		changed, err := opened(t, data).Patch(t.Context(), &result, strings.NewReader(strings.Replace(text, ", 0x1, RZ ", ", 0x2, RZ ", 1)), PatchOptions{DropPTX: true})
		if must(t, err); changed != (Patched{1, 1}) {
			t.Errorf("%s: got %+v", name, changed)
		}
		wantText(t, listed(t, result.Bytes(), Style{}), ", 0x2, RZ ;")
	}
}

// Whatever is accepted must give a file that can be listed.
func FuzzPatch(f *testing.F) {
	data := testFile(f, "sm_90a.cubin")
	f.Add(edited(f, data, "choose", moveAfter(0x70, 0x80)))
	f.Add(edited(f, data, "reduce", moveAfter(0x110, 0x80)))
	f.Fuzz(func(t *testing.T, listing string) {
		if result, _, err := patch(t, data, listing); err == nil {
			wantText(t, listed(t, result, Style{}), ".function reduce")
		}
	})
}

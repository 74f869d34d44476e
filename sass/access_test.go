package sass_test

import (
	"fmt"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

func accessOf(t *testing.T, arch, line string) sass.Access {
	t.Helper()
	a, err := sass.Open(arch)
	if err != nil {
		t.Fatal(err)
	}
	inst, err := sass.Parse(a, line, 0)
	if err != nil {
		t.Fatalf("%s %s: %v", arch, line, err)
	}
	return inst.Access()
}

func TestReadsAndWrites(t *testing.T) {
	for _, c := range []struct {
		arch, line, reads, writes string
		gap                       isa.Gap
	}{
		{"sm_70", "DFMA R2, R4, R6, R8", "[R4-R5 R6-R7 R8-R9]", "[R2-R3]", ""},
		{"sm_75", "@!P1 IADD3 R1, P0, R2, RZ, R3", "[P1 R2 R3]", "[R1 P0]", ""},
		{"sm_75", "LDG.E.128.SYS R4, [R2]", "[R2-R3]", "[R4-R7]", ""},
		{"sm_80", "HMMA.16816.F32 R4, R8, R12, R16", "[R8-R11 R12-R13 R16-R19]", "[R4-R7]", ""},
		{"sm_80", "HMMA.1688.F16 R4, R8, R12, R16", "[R8-R9 R12 R16-R17]", "[R4-R5]", ""},
		{"sm_86", "LDG.E R8, [R2.64] {desc=UR6}", "[R2-R3 UR6-UR7]", "[R8]", ""},
		{"sm_89", "IMAD.WIDE R2, R5, R6, R8", "[R5 R6 R8-R9]", "[R2-R3]", ""},
		{"sm_90", "STG.E.64 desc[UR4][R2.64], R6", "[UR4-UR5 R2-R3 R6-R7]", "[]", ""},
		{"sm_90", "HGMMA.64x256x16.F32 R24, gdesc[UR4], R24, gsb0", "[UR4-UR7 R24-R151]", "[R24-R151]", ""},
		{"sm_100", "LDG.E.ENL2.256 R8, R4, desc[UR4][R2.64]", "[UR4-UR5 R2-R3]", "[R8-R11 R4-R7]", ""},
		{"sm_120", "UMOV UR63, UR70", "[UR70]", "[UR63]", ""},
		{"sm_90", "R2P PR, R4, 0x1e", "[R4]", "[]", isa.WholeFile},
		{"sm_90", "CALL.REL.NOINC 0x100", "[]", "[]", isa.Implicit},
	} {
		a := accessOf(t, c.arch, c.line)
		if fmt.Sprint(a.Reads) != c.reads || fmt.Sprint(a.Writes) != c.writes || a.Gap != c.gap {
			t.Errorf("%s %s: got %+v", c.arch, c.line, a)
		}
	}
	if a := (sass.Inst{}).Access(); a.Gap != isa.Unmeasured {
		t.Errorf("the zero Inst has the gap %q", a.Gap)
	}
}

func TestAlignmentOfGroups(t *testing.T) {
	for line, want := range map[string]string{
		"LDS.128 R4, [R3]":              "4 false",
		"LDS.128 R6, [R3] {misaligned}": "4 true",
		"LDS.64 R6, [R3]":               "2 false",
		"LDS R5, [R3]":                  "0 false",
	} {
		if g := accessOf(t, "sm_90", line).Writes[0]; fmt.Sprint(g.Align, g.Misaligned()) != want {
			t.Errorf("%s: %v is aligned to %d", line, g, g.Align)
		}
	}
}

func ExampleInst_Access() {
	arch, err := sass.Open("sm_90")
	if err != nil {
		panic(err)
	}
	inst, err := sass.Parse(arch, "@P0 LDG.E.128 R4, desc[UR4][R2.64]", 0)
	if err != nil {
		panic(err)
	}
	access := inst.Access()
	fmt.Println("reads", access.Reads, "and writes", access.Writes)
	// Output: reads [P0 UR4-UR5 R2-R3] and writes [R4-R7]
}

func ExampleDescribe() {
	d, _ := sass.Describe("IADD3")
	fmt.Printf("%s (%s; rests on %s)\n", d.Title, d.Category, d.Basis)
	// Output: Add three integers (Integer; rests on compiler output)
}

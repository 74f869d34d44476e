package specs_test

import (
	"fmt"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

// testdata/format1 holds a few forms as the first release wrote them. Every release must read them, so they are
// never regenerated.
func stored(t *testing.T, arch string) *sass.Arch {
	spec, err := specs.LoadDir("testdata/format1", arch)
	if err != nil {
		t.Fatal(err)
	}
	return sass.NewArch(spec)
}

func TestStoredSpecsStillDecodeAndAssemble(t *testing.T) {
	for _, c := range []struct {
		arch, exact, access string
		word                isa.Word
	}{
		{"sm_86", "[B------:R-:W2:-:S04] LDG.E R8, [R2.64] {desc=UR4}", "[R2-R3 UR4-UR5] [R8]", isa.Word{Hi: 0x000ea8000c1e1900, Lo: 0x0000000402087981}},
		{"sm_86", "[B------:R-:W-:-:S01] IMAD.SHL.U32 R0, R2, 0x4, RZ", "[R2] [R0]", isa.Word{Hi: 0x000fe200078e00ff, Lo: 0x0000000402007824}},
		{"sm_70", "[B------:R-:W-:-:S01] FADD R1, R2, +QNAN {nan=0x7f800001}", "[R2] [R1]", isa.Word{Hi: 0x000fe20000000000, Lo: 0x7f80000102017421}},
	} {
		arch := stored(t, c.arch)
		inst, err := sass.Decode(arch, c.word, 0)
		if access := inst.Access(); err != nil || sass.FormatExact(inst) != c.exact || fmt.Sprint(access.Reads, access.Writes) != c.access {
			t.Errorf("%v is %q and touches %v (%v)", c.word, sass.FormatExact(inst), access, err)
		}
		if inst, err = sass.Parse(arch, c.exact, 0); sass.Encode(inst) != c.word {
			t.Errorf("%q is %v (%v)", c.exact, sass.Encode(inst), err)
		}
	}
	if spec := stored(t, "sm_86").Spec(); len(spec.PTX) != 1 || len(spec.Aliases) != 2 || len(spec.Unprinted) != 29 {
		t.Errorf("%d PTX spellings, aliases %v and %d unprinted opcodes", len(spec.PTX), spec.Aliases, len(spec.Unprinted))
	}
}

package sass_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

func TestOpenBitsAreTheCompilers(t *testing.T) {
	for _, c := range []struct {
		arch, line string
		bits       isa.Range
		want       uint64
	}{
		{"sm_70", "IMAD.X R2, R3, 0x5, R8.reuse, P1", isa.Reuse, 4},
		{"sm_70", "IMAD.X R2, R3.reuse, 0x5, R8.reuse, P1", isa.Reuse, 5},
		{"sm_70", "IADD3 R2, PT, PT, R3, 0x5, R8.reuse", isa.Reuse, 4},
		{"sm_70", "IMAD.X R2, R3, 0x5, R8.reuse, P1 {reuse=0x2}", isa.Reuse, 2},
		{"sm_100", "FMUL2 R4, R2.F32x2.HI_LO, 3", isa.Range{Start: 88, Width: 1}, 1},
		{"sm_100", "FADD2 R4, R2.F32x2.HI_LO, 3", isa.Range{Start: 85, Width: 1}, 1},
		{"sm_100", "FFMA2 R4, R2.F32x2.HI_LO, 3, R2.F32x2.HI_LO", isa.Range{Start: 88, Width: 1}, 1},
		{"sm_100", "FFMA2 R4, R2.F32x2.HI_LO, R2.F32x2.HI_LO, 3", isa.Range{Start: 85, Width: 1}, 1},
	} {
		if got := c.bits.Get(sass.Encode(parse(t, c.arch, c.line))); got != c.want {
			t.Errorf("%s: %s: bits %v are %#x, want %#x", c.arch, c.line, c.bits, got, c.want)
		}
	}
}

func warningsOf(t *testing.T, arch *sass.Arch, line string, original sass.Inst) (inst sass.Inst, warnings string) {
	t.Helper()
	parser := sass.Parser{Original: original, Warn: func(w *sass.ParseError) { warnings += w.Cause + "\n" }}
	inst, _ = parser.Parse(arch, line, 0) // a made-up word may break a rule, and is returned all the same
	return inst, warnings
}

func TestUnprintedDescriptorBitWarns(t *testing.T) {
	for _, name := range []string{"sm_80", "sm_86", "sm_89"} {
		_, warnings := warningsOf(t, open(t, name), "LDGSTS.E [R1+UR4], [R2.64]", sass.Inst{})
		if !strings.Contains(warnings, "add {bit 76=0x") {
			t.Errorf("%s: the warnings are %q", name, warnings)
		}
	}
}

func TestDoubtfulBitsWarnUntilTheyAreGiven(t *testing.T) {
	const doubt = "leaves open bits that may matter"
	random, warned := rand.New(rand.NewPCG(1, 2)), 0
	for _, a := range specs.Archs() {
		arch := open(t, a.Name)
		for _, f := range arch.Spec().Forms {
			if f.Compiled.Doubtful.IsZero() {
				continue
			}
			for _, made := range randomInsts(arch, f, random, 1) {
				inst, warnings := warningsOf(t, arch, made.String(), sass.Inst{})
				if inst.Form() != f {
					continue // another form claims the text
				}
				warned++
				if !strings.Contains(warnings, doubt) {
					t.Errorf("%s: %v has no warning", a.Name, inst)
				}
				_, noted := warningsOf(t, arch, sass.FormatExact(inst), sass.Inst{})
				_, edited := warningsOf(t, arch, inst.String(), inst)
				if strings.Contains(noted+edited, doubt) {
					t.Errorf("%s: %s warns although its bits are given", a.Name, sass.FormatExact(inst))
				}
			}
		}
	}
	if warned < 100 {
		t.Errorf("only %d forms were tried", warned)
	}
}

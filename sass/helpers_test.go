package sass_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

func open(t testing.TB, name string) *sass.Arch {
	t.Helper()
	arch, err := sass.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	return arch
}

func parse(t testing.TB, arch, line string) sass.Inst {
	t.Helper()
	inst, err := sass.Parse(open(t, arch), line, 0x100)
	if err != nil {
		t.Fatalf("%s: %s: %v", arch, line, err)
	}
	return inst
}

// word reads 32 hex digits.
func word(t testing.TB, digits string) isa.Word {
	t.Helper()
	hi, hiErr := strconv.ParseUint(digits[:16], 16, 64)
	lo, loErr := strconv.ParseUint(digits[16:], 16, 64)
	if hiErr != nil || loErr != nil {
		t.Fatalf("%q is no word", digits)
	}
	return isa.Word{Lo: lo, Hi: hi}
}

// randomInsts returns up to count instructions of a form, with random ignored bits and scheduling. It favours the
// values that the printer treats specially: zero registers, and numbers that are 0, a power of two or all ones.
func randomInsts(arch *sass.Arch, f *isa.Form, random *rand.Rand, count int) []sass.Inst {
	var insts []sass.Inst
	bits := func() isa.Word { return isa.Word{Lo: random.Uint64(), Hi: random.Uint64()} }
	for try := 0; try < 40*count && len(insts) < count; try++ {
		w := bits()
		for range try % 3 {
			w = w.And(bits())
		}
		for s := range f.Slots() {
			if s.IsNumber() && random.IntN(3) == 0 {
				special := []uint64{0, 1, ^uint64(0), ^uint64(0), 1 << random.IntN(s.Bits.Width())}
				w = s.Bits.Set(w, special[random.IntN(len(special))]^s.Invert)
			}
		}
		if try%2 == 0 {
			w = isa.Scheduling.Set(w, isa.PlainScheduling)
		}
		inst, err := sass.Decode(arch, w.With(f.Fixed.Mask, f.Fixed.Value), isa.WordSize*random.Uint64N(1<<12))
		if err == nil && inst.Form() == f {
			insts = append(insts, inst)
		}
	}
	return insts
}

// examples returns the compiled word of each form that has one.
func examples(t testing.TB, arch *sass.Arch) []sass.Inst {
	t.Helper()
	var insts []sass.Inst
	for _, f := range arch.Spec().Forms {
		if c := f.Compiled; c != nil && c.Seen {
			inst, err := sass.Decode(arch, c.Example, c.ExampleAddr)
			if err != nil {
				t.Fatal(err)
			}
			insts = append(insts, inst)
		}
	}
	if len(insts) == 0 {
		t.Fatalf("the spec of %s has learned nothing", arch.Spec().Arch)
	}
	return insts
}

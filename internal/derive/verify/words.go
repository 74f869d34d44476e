package verify

import (
	"context"
	"math/rand/v2"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/derive/library"
	"github.com/sassatlas/sassatlas/internal/derive/solve"
	"github.com/sassatlas/sassatlas/isa"
)

const (
	deadShare  = 25  // an opcode without forms gets this many times fewer words
	legalTries = 200 // for each table of a form
)

// RandomWords returns count words of each opcode that has forms, count more that aim at each form, half as many
// with the form's operands under the other opcodes of its family, and a few of every other opcode.
func RandomWords(spec *isa.Spec, seed uint64, count int) []isa.Word {
	// The solver's streams all have 0 here, so no seed repeats its words.
	r := rand.New(rand.NewPCG(seed, 1))
	var words []isa.Word
	live := map[isa.Opcode]bool{}
	for _, f := range spec.Forms {
		live[f.Opcode()] = true
		lookups := f.Lookups()
		for range count {
			words = append(words, aimAt(f, lookups, r))
		}
		for i := range count / 2 {
			relative := solve.Relative(f.Opcode(), i).Pattern()
			words = append(words, aimAt(f, lookups, r).With(relative.Mask, relative.Value))
		}
	}
	for code := range isa.Opcode(isa.Opcodes) {
		share := count
		if !live[code] {
			share = max(1, count/deadShare)
		}
		for range share {
			words = append(words, solve.RandomWord(r, code))
		}
	}
	return words
}

// aimAt draws the bits of each table again until its entry is legal. Tables that share bits may undo each other.
// Some floats become infinite or a signalling NaN, which chance seldom gives.
func aimAt(f *isa.Form, lookups []*isa.Lookup, r *rand.Rand) isa.Word {
	w := solve.RandomWord(r, f.Opcode()).With(f.Fixed.Mask, f.Fixed.Value)
	for s := range f.Slots() {
		if s.Kind == isa.Float && r.IntN(8) == 0 {
			w = s.Bits.Set(w, solve.Infinity(s)+r.Uint64N(2))
		}
	}
	for _, l := range lookups {
		for try := 0; try < legalTries && !l.At(w).Status.Legal(); try++ {
			w = w.With(l.Mask().AndNot(f.Fixed.Mask), isa.Word{Lo: r.Uint64(), Hi: r.Uint64()})
		}
	}
	return w
}

// CompiledWords returns the distinct instructions that a library holds for an encoding, in their order.
func CompiledWords(ctx context.Context, lib library.Library, encoding string) ([]isa.Word, error) {
	var words []isa.Word
	seen := map[isa.Word]bool{}
	err := lib.EachCubin(ctx, encoding, func(parsed *cubin.Cubin) {
		for _, f := range parsed.Functions {
			for code := f.Code; len(code) >= isa.WordSize; code = code[isa.WordSize:] {
				if w := isa.LoadWord(code); !seen[w] {
					seen[w], words = true, append(words, w)
				}
			}
		}
	})
	return words, err
}

package solve

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
)

const alikeWordsPerForm = 12

// Alike returns, sorted, the names of the other oracles that answer just as the spec's own does: on a word of each
// form, on random words of each form's opcode, and on two words of every opcode there is.
func Alike(ctx context.Context, spec *isa.Spec, own oracle.Oracle, others map[string]oracle.Oracle) ([]string, error) {
	if len(others) == 0 {
		return nil, nil
	}
	random := rand.New(rand.NewPCG(0, 0))
	var words []isa.Word
	for _, f := range spec.Forms {
		words = append(words, wordset.Distilled(f))
		for range alikeWordsPerForm {
			words = append(words, RandomWord(random, f.Opcode()))
		}
	}
	for code := range isa.Opcode(isa.Opcodes) {
		words = append(words, RandomWord(random, code), RandomWord(random, code))
	}
	wanted, err := own.Ask(ctx, words)
	if err != nil {
		return nil, err
	}
	var alike []string
	for _, name := range slices.Sorted(maps.Keys(others)) {
		got, err := others[name].Ask(ctx, words)
		if err != nil {
			return nil, err
		}
		if slices.Equal(got, wanted) {
			alike = append(alike, name)
		}
	}
	return alike, nil
}

package solve

import (
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

const (
	sweepWords  = 32
	deeperWords = 160
)

// sweep gives every opcode random words, and many more to those that seem dead.
func (s *solver) sweep(opcodes []*opcode) error {
	dead := slices.Clone(opcodes)
	for _, count := range []int{sweepWords, deeperWords} {
		var words []isa.Word
		for _, op := range dead {
			for range count {
				words = append(words, RandomWord(op.random, op.code))
			}
		}
		if err := s.answer(words); err != nil {
			return err
		}
		dead = slices.DeleteFunc(dead, func(op *opcode) bool { return op.live })
		for _, op := range dead {
			op.forget()
		}
	}
	return nil
}

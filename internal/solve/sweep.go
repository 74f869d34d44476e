package solve

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

const (
	sweepWords    = 32
	deeperWords   = 160
	relativeWords = 48
	// Opcodes that differ only in the kinds of their operands share their low bits.
	familyMask = 0x1ff
)

// sweep returns the opcodes of which nvdisasm accepts some word. Every opcode gets random words. Those that seem
// dead get the operands of their live relatives, which reach values too sparse for chance, and then many more words.
func (s *solver) sweep(codes []isa.Opcode) ([]*opcode, error) {
	if codes == nil {
		for code := range isa.Opcode(isa.Opcodes) {
			codes = append(codes, code)
		}
	}
	var dead, live []*opcode
	for _, code := range codes {
		dead = append(dead, newOpcode(code))
	}
	family := map[isa.Opcode][]isa.Word{}
	random := func(op *opcode) (isa.Word, bool) { return RandomWord(op.random, op.code), true }
	borrowed := func(op *opcode) (isa.Word, bool) {
		donors, own := family[op.code&familyMask], op.code.Pattern()
		if len(donors) == 0 {
			return isa.Word{}, false
		}
		return donors[op.random.IntN(len(donors))].With(own.Mask, own.Value), true
	}
	for _, pass := range []struct {
		count int
		word  func(*opcode) (isa.Word, bool)
	}{{sweepWords, random}, {relativeWords, borrowed}, {deeperWords, random}} {
		questions := make([][]isa.Word, len(dead))
		for i, op := range dead {
			for range pass.count {
				if w, ok := pass.word(op); ok {
					questions[i] = append(questions[i], w)
				}
			}
		}
		if err := s.answer(dead, questions); err != nil {
			return nil, err
		}
		dead = slices.DeleteFunc(dead, func(op *opcode) bool {
			accepted := slices.ContainsFunc(op.samples, func(s *sample) bool { return s.Outcome >= oracle.Unprinted })
			if !accepted {
				op.samples, op.byWord = nil, map[isa.Word]*sample{}
				return false
			}
			live = append(live, op)
			for _, known := range op.samples {
				if known.Outcome == oracle.Valid {
					family[op.code&familyMask] = append(family[op.code&familyMask], known.word)
				}
			}
			return true
		})
	}
	slices.SortFunc(live, func(a, b *opcode) int { return int(a.code) - int(b.code) })
	return live, nil
}

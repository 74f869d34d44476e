package solve

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

const (
	sweepWords    = 32
	relativeWords = 48
	// Opcodes that differ only in the kinds of their operands share their low bits.
	familyMask = 0x1ff
)

// sweep returns the opcodes of which nvdisasm accepts some word. Every opcode gets random words. Those that seem
// dead then get the operands of their live relatives, which reach legal values too sparse for chance.
func (s *solver) sweep(codes []isa.Opcode) ([]*opcode, error) {
	if codes == nil {
		for code := range isa.Opcode(isa.Opcodes) {
			codes = append(codes, code)
		}
	}
	opcodes := make([]*opcode, len(codes))
	questions := make([][]isa.Word, len(codes))
	for i, code := range codes {
		opcodes[i] = newOpcode(code)
		for range sweepWords {
			questions[i] = append(questions[i], RandomWord(opcodes[i].random, code))
		}
	}
	if err := s.answer(opcodes, questions); err != nil {
		return nil, err
	}
	family := map[isa.Opcode][]isa.Word{}
	for _, op := range opcodes {
		for _, known := range op.samples {
			if known.Outcome == oracle.Valid {
				family[op.code&familyMask] = append(family[op.code&familyMask], known.word)
			}
		}
	}
	for i, op := range opcodes {
		questions[i] = nil
		if donors := family[op.code&familyMask]; len(donors) > 0 && op.dead() {
			own := op.code.Pattern()
			for range relativeWords {
				questions[i] = append(questions[i], donors[op.random.IntN(len(donors))].With(own.Mask, own.Value))
			}
		}
	}
	if err := s.answer(opcodes, questions); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(opcodes, (*opcode).dead), nil
}

func (o *opcode) dead() bool {
	return !slices.ContainsFunc(o.samples, func(s *sample) bool { return s.Outcome >= oracle.Unprinted })
}

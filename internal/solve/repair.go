package solve

import (
	"strings"

	"github.com/sassatlas/sassatlas/internal/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

// repair looks for forms that chance has shown only with reserved values. For each such shape it walks towards
// fewer of them. It reports whether there was any shape to try.
func (o *opcode) repair(wait waiter) bool {
	var starts []*sample
	for _, s := range o.samples {
		if s.Outcome != oracle.Reserved || o.reads(s) {
			continue
		}
		if shape := parseLine(s.Text).shape(); !o.repaired[shape] {
			o.repaired[shape], starts = true, append(starts, s)
		}
	}
	together(wait, starts, func(wait waiter, at *sample) {
		shape := parseLine(at.Text).shape()
		for improved := true; improved && at.Outcome == oracle.Reserved; {
			improved = false
			for _, s := range o.ask(wait, repairSteps(at.word)) {
				if s.printed() && reservedCount(s) < reservedCount(at) && (parseLine(s.Text).shape() == shape || !o.reads(s)) {
					at, improved = s, true
				}
			}
		}
	})
	return len(starts) > 0
}

func reservedCount(s *sample) int {
	return strings.Count(s.Text, "INVALID") + strings.Count(s.Text, "???")
}

// repairSteps changes up to three neighbouring bits, or sets a usual field to either end.
func repairSteps(w isa.Word) []isa.Word {
	var words []isa.Word
	for n := range operandBits.Ones() {
		for _, change := range []uint64{1, 3, 5, 7} {
			words = append(words, w.Xor(isa.Range{Start: uint8(n), Width: 3}.Set(isa.Word{}, change).And(operandBits)))
		}
	}
	for _, field := range usualFields {
		words = append(words, w.Or(field.Mask()), w.AndNot(field.Mask()))
	}
	return words
}

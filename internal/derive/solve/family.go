package solve

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

const (
	// Opcodes that differ only in the kinds of their operands share their low bits.
	familyMask = 0x1ff
	maxLoans   = 3
	// What a variant lends: random words, and cells of each group that was not enumerated whole.
	lentWords = 24
	lentCells = 64
	deadShare = 6 // an opcode that seems dead needs only one hit, and gets this many times fewer
)

// A family is opcodes that are solved together. A form whose legal values are too sparse for chance is mostly
// found in some of them, and its words lead the others to it.
type family []*opcode

// Relative returns the nth of the other opcodes of an opcode's family, going round.
func Relative(code isa.Opcode, n int) isa.Opcode {
	const stride = familyMask + 1
	return (code + isa.Opcode(1+n%(isa.Opcodes/stride-1))*stride) % isa.Opcodes
}

func families(opcodes []*opcode) []family {
	all := make([]family, familyMask+1)
	for _, op := range opcodes {
		all[op.code&familyMask] = append(all[op.code&familyMask], op)
	}
	return slices.DeleteFunc(all, func(f family) bool { return len(f.live()) == 0 })
}

// live returns the opcodes of which nvdisasm has accepted some word.
func (f family) live() []*opcode {
	return slices.DeleteFunc(slices.Clone(f), func(op *opcode) bool { return !op.live })
}

func (f family) mnemonics() []string {
	var names []string
	for _, op := range f {
		for _, s := range op.samples {
			if s.printed() {
				names = append(names, parseLine(s.Text).mnemonic)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (f family) solve(wait waiter) {
	for open, loans := f.live(), 0; len(open) > 0; loans++ {
		together(wait, open, func(wait waiter, op *opcode) { op.solve(wait) })
		if loans == maxLoans {
			break
		}
		open = f.lend(wait)
	}
	for _, op := range f {
		if op.live {
			op.finish()
		}
		op.forget()
	}
}

// lend tries the words of each opcode under the family's others, where those have no form for them. It returns the
// opcodes that have something to learn from the answers.
func (f family) lend(wait waiter) (open []*opcode) {
	var lent []isa.Word
	for _, donor := range f.live() {
		for _, v := range donor.variants {
			lent = append(lent, donor.lentWords(v)...)
		}
	}
	together(wait, f, func(wait waiter, op *opcode) {
		own, wasLive := op.code.Pattern(), op.live
		var words []isa.Word
		for i, w := range lent {
			if moved := w.With(own.Mask, own.Value); wasLive && op.claimant(moved) == nil || !wasLive && i%deadShare == 0 {
				words = append(words, moved)
			}
		}
		samples := op.ask(wait, words)
		if op.live != wasLive || slices.ContainsFunc(samples, func(s *sample) bool { return s.Outcome == oracle.Valid }) {
			open = append(open, op)
		}
	})
	return open
}

func (o *opcode) lentWords(v *variant) []isa.Word {
	words := []isa.Word{v.base}
	for range lentWords {
		words = append(words, v.randomWord(o.random))
	}
	for _, g := range v.groups {
		for i := 0; g.sparse() && i < lentCells; i++ {
			words = append(words, g.members[o.random.IntN(len(g.members))].word)
		}
	}
	return slices.DeleteFunc(words, func(w isa.Word) bool { return o.claimant(w) == nil })
}

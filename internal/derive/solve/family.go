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
	// How many of a variant's words are tried under related opcodes: random ones, and valid cells of each sparse group.
	lentWords = 24
	lentCells = 64
	deadShare = 6 // an opcode with no accepted word gets this many times fewer, since one hit is enough
)

// A family is the opcodes that share their low nine bits, such as IMAD with a register, an immediate or a constant.
// They are solved together: random words may hit a rare form in only one of them, and its words then show the same
// form in the others.
type family []*opcode

// Relative returns the nth of the other opcodes of an opcode's family. After the last comes the first again.
func Relative(code isa.Opcode, n int) isa.Opcode {
	const stride = familyMask + 1
	return (code + isa.Opcode(1+n%(isa.Opcodes/stride-1))*stride) % isa.Opcodes
}

// FamiliesOf returns the opcodes of every family in which one of the forms has the mnemonic. Solving these gives
// the same forms for it as solving all does.
func FamiliesOf(forms []*isa.Form, mnemonic string) (opcodes []isa.Opcode) {
	for _, f := range forms {
		if f.Mnemonic != mnemonic || slices.Contains(opcodes, f.Opcode()) {
			continue
		}
		for code := f.Opcode() & familyMask; code < isa.Opcodes; code += familyMask + 1 {
			opcodes = append(opcodes, code)
		}
	}
	return opcodes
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

// lend takes valid words of each opcode, puts each other opcode of the family in them, and asks about those that no
// known form holds. It returns the opcodes for which that found something new.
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

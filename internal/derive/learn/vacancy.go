package learn

import (
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// A vacancy is a place among a form's ignored bits where a sibling has a register: an operand that it does not use.
type vacancy struct {
	vacancyKind
	register *isa.Slot
	negation isa.Word // the bit of the sibling's "!", if it has one
}

// A vacancyKind is what the vacancies of different mnemonics have in common.
type vacancyKind struct {
	predicate  bool
	start      uint8
	sameOpcode bool // the sibling has the form's opcode
}

func vacancies(m member) []vacancy {
	var all []vacancy
	var taken isa.Word
	for _, sameOpcode := range []bool{true, false} {
		for _, sibling := range m.siblings {
			if (sibling.Opcode() == m.Opcode()) != sameOpcode {
				continue
			}
			for _, o := range sibling.Operands {
				for k := range o.Slots {
					s := &o.Slots[k]
					if !s.Zero || !s.Mask().AndNot(m.ignored.AndNot(taken)).IsZero() {
						continue
					}
					v := vacancy{vacancyKind: vacancyKind{strings.HasSuffix(s.Text, "P"), s.Bits[0].Start, sameOpcode}, register: s}
					if v.predicate && k > 0 {
						v.negation = o.Slots[k-1].Mask().And(m.ignored)
					}
					all, taken = append(all, v), taken.Or(s.Mask())
				}
			}
		}
	}
	return all
}

// A habit counts the mnemonics that do each thing with one kind of vacancy.
type habit struct{ cleared, filled, negated int }

// isFirm reports whether several mnemonics have the habit, and none departs from it.
func (h habit) isFirm() bool {
	const several = 4
	return h.cleared+h.filled >= several && h.cleared*h.filled == 0 && (h.negated == 0 || h.negated == h.filled)
}

func habits(witnesses []member) map[vacancyKind]habit {
	type voter struct {
		vacancyKind
		mnemonic string
	}
	all, voted := map[vacancyKind]habit{}, map[voter]bool{}
	for _, w := range witnesses {
		for _, v := range vacancies(w) {
			if voted[voter{v.vacancyKind, w.Mnemonic}] {
				continue
			}
			voted[voter{v.vacancyKind, w.Mnemonic}] = true
			h := all[v.vacancyKind]
			if fill := w.Compiled.Fill; v.register.Mask().And(fill).IsZero() {
				h.cleared++
			} else if h.filled++; !v.negation.And(fill).IsZero() {
				h.negated++
			}
			all[v.vacancyKind] = h
		}
	}
	return all
}

// fill does as most mnemonics do. With no habit to go by, an operand that another form of the opcode has is PT or RZ.
func (v vacancy) fill(habits map[vacancyKind]habit) isa.Word {
	h := habits[v.vacancyKind]
	if h.cleared > h.filled || h.cleared == h.filled && !v.sameOpcode {
		return isa.Word{}
	}
	fill := v.register.Bits.Set(isa.Word{}, ^v.register.Invert)
	if 2*h.negated > h.filled {
		fill = fill.Or(v.negation)
	}
	return fill
}

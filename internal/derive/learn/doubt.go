package learn

import "github.com/sassatlas/sassatlas/isa"

// doubtful returns the bits of an unseen form's inferred fill that rest on too little. They are those on which seen
// forms of the operation disagree, and whole fields of related forms, which the chip may well read, on which none speaks.
func (e *evidence) doubtful(m member, fill isa.Word) isa.Word {
	var operation, opcode poll
	for _, w := range e.witnesses[m.Mnemonic] {
		if sameOperation(w.Form, m.Form) {
			operation.add(w.speaksFor(m), w.fillFor(m).Xor(fill))
		}
		if w.Opcode() == m.Opcode() {
			opcode.add(w.speaksFor(m), w.fillFor(m).Xor(fill))
		}
	}
	for _, v := range vacancies(m) {
		if habit := e.habits[v.vacancyKind]; habit.isFirm() && v.register.Mask().And(operation.agree).IsZero() {
			operation.add(v.register.Mask().Or(v.negation), v.fill(e.habits).Xor(fill))
		}
	}
	settled := opcode.unanimous().Or(operation.unanimous())
	doubts := operation.disagree.AndNot(settled)
	for _, field := range e.relatedFields(m) {
		if field.AndNot(m.ignored).IsZero() && !field.AndNot(settled).IsZero() {
			doubts = doubts.Or(field)
		}
	}
	return doubts
}

// splitElsewhere returns the bits that have both values in compiled words of the same form, on any architecture.
func (e *evidence) splitElsewhere(m member) (split isa.Word) {
	for _, w := range e.witnesses[m.Mnemonic] {
		if w.Fixed == m.Fixed && w.ignored == m.ignored {
			split = split.Or(w.Compiled.Doubtful)
		}
	}
	return split
}

// A poll holds the bits of a fill that some evidence agrees with, and those that some disagrees with.
type poll struct{ agree, disagree isa.Word }

func (p *poll) add(asked, differing isa.Word) {
	p.agree, p.disagree = p.agree.Or(asked.AndNot(differing)), p.disagree.Or(asked.And(differing))
}

func (p *poll) unanimous() isa.Word { return p.agree.AndNot(p.disagree) }

// relatedFields returns the bits of each modifier, flag and register in the forms of the same operation, and of each
// register that the opcode has on another architecture.
func (e *evidence) relatedFields(m member) []isa.Word {
	var fields []isa.Word
	for _, other := range e.forms[m.Mnemonic] {
		sibling := other.sm == m.sm && sameOperation(other.Form, m.Form)
		for s := range other.Slots() {
			if s.Kind == isa.Register && (sibling || other.Opcode() == m.Opcode()) || s.Kind == isa.Choice && sibling {
				fields = append(fields, s.Mask())
			}
		}
	}
	return fields
}

package wordset

import "github.com/sassatlas/sassatlas/isa"

// Shapes returns the plainest word of f for each way in which its text can be made up: which operands and terms are
// left out, and which class the text of each table in an operand has. The first is that of [Distilled].
func Shapes(f *isa.Form, class func(s *isa.Slot, text string) string) []isa.Word {
	s := NewSpace()
	whole := s.Form(f)
	parts := []Set{whole}
	omitted := func(e isa.Entry) string { return e.Status.String() }
	for _, o := range f.Operands {
		parts = s.divide(parts, o.Omit, omitted)
		for k := range o.Slots {
			slot := &o.Slots[k]
			parts = s.divide(parts, slot.Omit, omitted)
			parts = s.divide(parts, slot.Lookup, func(e isa.Entry) string { return class(slot, e.Text) })
		}
	}
	words := []isa.Word{s.plainest(f, whole)}
	for _, part := range parts {
		words = append(words, s.plainest(f, part))
	}
	return words
}

// divide cuts each set by the class of the entry that its words select in l, which may be nil.
func (s *Space) divide(sets []Set, l *isa.Lookup, class func(isa.Entry) string) []Set {
	if l == nil {
		return sets
	}
	var parts []Set
	done := map[string]bool{}
	for _, e := range l.Table {
		name := class(e)
		if done[name] || !e.Status.Legal() {
			continue
		}
		done[name] = true
		members := s.Where(l, func(index int) bool { return class(l.Table[index]) == name })
		for _, set := range sets {
			if part := s.And(set, members); part != Empty {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

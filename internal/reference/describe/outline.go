package describe

import "github.com/sassatlas/sassatlas/isa"

// Outline returns a form with only the names and bits of its fields, as its page has them. It costs far less.
func (b *Book) Outline(spec *isa.Form) *Form {
	f := &Form{Heading: b.Heading(spec), spec: spec, bySlot: map[*isa.Slot]*Field{}}
	f.findFields(b)
	f.nameFields()
	return f
}

// FieldOf returns the field that one of the form's slots prints, or nil if the slot has none of its own.
func (f *Form) FieldOf(s *isa.Slot) *Field { return f.bySlot[s] }

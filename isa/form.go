package isa

import (
	"iter"
	"strings"
)

// Opcode returns the opcode of the form's words.
func (f *Form) Opcode() Opcode { return f.Fixed.Value.Opcode() }

// Slots yields the modifier slots, then the slots of each operand.
func (f *Form) Slots() iter.Seq[*Slot] {
	return func(yield func(*Slot) bool) {
		for i := range f.Modifiers {
			if !yield(&f.Modifiers[i]) {
				return
			}
		}
		for _, o := range f.Operands {
			for i := range o.Slots {
				if !yield(&o.Slots[i]) {
					return
				}
			}
		}
	}
}

// Lookups returns every lookup of the form: the guard's, the slots', those that leave things out, and the rules.
func (f *Form) Lookups() []*Lookup {
	var all []*Lookup
	add := func(l *Lookup) {
		if l != nil {
			all = append(all, l)
		}
	}
	add(f.Guard)
	for s := range f.Slots() {
		add(s.Lookup)
		add(s.Omit)
	}
	for _, o := range f.Operands {
		add(o.Omit)
	}
	return append(all, f.Rules...)
}

// Ignored returns the bits that nvdisasm pays no heed to: those that are neither fixed, nor in a number or
// a lookup, nor scheduling.
func (f *Form) Ignored() Word {
	used := f.Fixed.Mask.Or(Scheduling.Mask())
	for s := range f.Slots() {
		used = used.Or(s.Mask())
	}
	for _, l := range f.Lookups() {
		used = used.Or(l.Mask())
	}
	return used.Not()
}

// Name returns the mnemonic with the modifiers that every word of the form has, such as "IADD3.X".
func (f *Form) Name() string {
	name := f.Mnemonic
	for _, s := range f.Modifiers {
		if s.Kind == Literal {
			name += s.Text
		}
	}
	return name
}

// Signature returns the shapes of the operands with commas between them, such as "R,c[I][I]".
func (f *Form) Signature() string {
	shapes := make([]string, len(f.Operands))
	for i := range f.Operands {
		shapes[i] = f.Operands[i].Shape()
	}
	return strings.Join(shapes, ",")
}

// Key returns the mnemonic and the kinds of the flattened operands, such as "POPC_R_I_I", in the scheme of the
// nv_isa_solver project. Forms may share a key.
func (f *Form) Key() string {
	key := f.Mnemonic
	for i := range f.Operands {
		for _, kind := range strings.FieldsFunc(f.Operands[i].Shape(), func(r rune) bool { return r == '+' || r == ']' }) {
			switch kind = kind[strings.LastIndexByte(kind, '[')+1:]; kind {
			case "F":
				kind = "FI"
			case "N":
				kind = "SNOWFLAKE"
			}
			key += "_" + kind
		}
	}
	return key
}

// Shape returns the operand without its flags and with kinds for its values, such as "desc[UR][R+I]".
// A kind is a register file, I for an integer, F for a float, the stem of numbered names (SB, D), SR, or N for
// other names.
func (o *Operand) Shape() string {
	shape := ""
	for i := range o.Slots {
		s := &o.Slots[i]
		part := s.shape()
		if part == "" {
			continue
		}
		if shape != "" && !strings.HasSuffix(shape, "[") && !strings.ContainsAny(part, "[]") {
			shape += "+"
		}
		shape += part
	}
	return shape
}

func (s *Slot) shape() string {
	switch s.Kind {
	case Register:
		return s.Text
	case Integer:
		return "I"
	case Float:
		return "F"
	case Literal:
		return textShape(s.Text)
	}
	votes, total := map[string]int{}, 0
	for _, e := range s.Lookup.Table {
		if e.Text != "" {
			votes[textShape(e.Text)]++
			total++
		}
	}
	for shape, n := range votes {
		if n == total || shape == "SR" && 2*n > total {
			return shape
		}
	}
	return "N"
}

// textShape gives "" for a flag or a suffix.
func textShape(text string) string {
	switch stem := strings.Trim(text, "0123456789"); {
	case strings.ContainsAny(text, "[]"):
		return text
	case strings.HasPrefix(strings.TrimPrefix(text, "-"), "0x"):
		return "I"
	case text == "" || strings.IndexByte(".-~!|", text[0]) >= 0:
		return ""
	case strings.HasPrefix(text, "SR"):
		return "SR"
	case text == "RZ" || text == "URZ" || text == "PT" || text == "UPT":
		return text[:len(text)-1]
	case stem == "" || stem == ".":
		return "F"
	case len(stem) <= 3 && !strings.ContainsAny(stem, "{."):
		return stem
	}
	return "N"
}

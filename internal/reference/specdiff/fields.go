package specdiff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// A field is a slot, or the guard as one.
type field struct {
	*isa.Slot
	form    *outline
	operand int // or one of the two below
}

const (
	inGuard = -1 - iota
	inModifiers
)

func fieldsOf(f *outline) []*field {
	var fields []*field
	if f.Guard != nil {
		fields = append(fields, &field{&isa.Slot{Kind: isa.Choice, Lookup: f.Guard}, f, inGuard})
	}
	for i := range f.Modifiers {
		fields = append(fields, &field{&f.Modifiers[i], f, inModifiers})
	}
	for n, o := range f.Operands {
		for i := range o.Slots {
			fields = append(fields, &field{&o.Slots[i], f, n})
		}
	}
	return fields
}

// fields needs forms with the same signature.
func (c comparison) fields(a, b *outline) []Change {
	changes, retabled := compareFixed(a.Form, b.Form), false
	for _, p := range pair(fieldsOf(a), fieldsOf(b),
		func(x, y *field) bool { return x.isLike(y) && x.Mask() == y.Mask() && x.sharesText(y) },
		func(x, y *field) bool { return x.isLike(y) && x.sharesText(y) },
		func(x, y *field) bool { return x.isLike(y) && x.Mask() == y.Mask() && x.Kind != isa.Literal },
	) {
		switch x, y := p[0], p[1]; {
		case x == nil:
			changes = append(changes, Change{Kind: Added, Field: y.name(), New: y.summary()})
		case y == nil:
			changes = append(changes, Change{Kind: Removed, Field: x.name(), Old: x.summary()})
		default:
			changes = slices.Concat(changes, compareSlots(x, y), c.values(x, y))
			retabled = retabled || !sameLookup(x.Lookup, y.Lookup)
		}
	}
	for n := range a.Operands {
		x, y := a.Operands[n], b.Operands[n]
		if !sameLookup(x.Omit, y.Omit) {
			changes = append(changes, omitChange(operandName(b.Form, n), x.Omit, y.Omit))
		}
		if x.Spaced != y.Spaced {
			changes = append(changes, Change{Kind: kindOf(!x.Spaced, !y.Spaced), Field: operandName(b.Form, n), Value: "the comma before it"})
		}
	}
	changes = append(changes, compareRules(a.Form, b.Form)...)
	sameOrder := slices.EqualFunc(fieldsOf(a), fieldsOf(b), func(x, y *field) bool { return x.Mask() == y.Mask() && x.Text == y.Text })
	if len(changes) == 0 && (retabled || !sameOrder) {
		return []Change{{Kind: Changed, Field: "arrangement of the fields"}}
	}
	return changes
}

func compareFixed(a, b *isa.Form) []Change {
	var changes []Change
	if a.Opcode() != b.Opcode() {
		changes = append(changes, Change{Kind: Moved, Field: "opcode", Old: a.Opcode().String(), New: b.Opcode().String()})
	}
	x, y := a.Fixed, b.Fixed
	differing := x.Mask.Xor(y.Mask).Or(x.Value.Xor(y.Value)).AndNot(a.Opcode().Pattern().Mask)
	if before, after := spellFixed(x, differing), spellFixed(y, differing); before != after {
		changes = append(changes, Change{Kind: kindOf(before != "", after != ""), Field: "fixed bits", Old: before, New: after})
	}
	return changes
}

func spellFixed(p isa.Pattern, among isa.Word) string {
	var parts []string
	for _, r := range isa.BitsOf(p.Mask.And(among)) {
		parts = append(parts, fmt.Sprintf("%v=%#x", r, r.Get(p.Value)))
	}
	return strings.Join(parts, " ")
}

func omitChange(name string, a, b *isa.Lookup) Change {
	spell := func(l *isa.Lookup) string {
		if l == nil {
			return "always printed"
		}
		return "left out by " + spellInputs(l)
	}
	if sameInputs(a, b) {
		return Change{Kind: Changed, Field: name, Value: "the values that leave it out"}
	}
	return Change{Kind: Changed, Field: name, Old: spell(a), New: spell(b)}
}

func (f *field) isLike(other *field) bool {
	return f.operand == other.operand && (f.Kind == other.Kind || !f.IsNumber() && !other.IsNumber())
}

// sharesText is true of numbers of one file, and of names and tables with a text in common.
func (f *field) sharesText(other *field) bool {
	if f.Kind != isa.Choice && other.Kind != isa.Choice {
		return f.Text == other.Text
	}
	return slices.ContainsFunc(f.table(), func(e isa.Entry) bool { return e.Text != "" && slices.Contains(other.table(), e) })
}

func (f *field) table() isa.Table {
	if f.Kind == isa.Choice {
		return f.Lookup.Table
	}
	return isa.Table{{Text: f.Text}}
}

// codes returns the field's texts in order, and the indexes of each.
func (f *field) codes() (texts []string, codes map[string][]int) {
	codes = map[string][]int{}
	for index, e := range f.table() {
		if e.Status != isa.Valid {
			continue
		}
		if codes[e.Text] == nil {
			texts = append(texts, e.Text)
		}
		codes[e.Text] = append(codes[e.Text], index)
	}
	return texts, codes
}

// compareSlots compares all but the values of tables.
func compareSlots(x, y *field) []Change {
	var changes []Change
	if !slices.Equal(x.Bits, y.Bits) || !sameInputs(x.Lookup, y.Lookup) {
		changes = append(changes, Change{Kind: Moved, Field: y.name(), Old: x.place(), New: y.place()})
	}
	if x.IsNumber() && x.codec() != y.codec() {
		changes = append(changes, Change{Kind: Changed, Field: y.name(), Old: x.codec(), New: y.codec()})
	}
	if x.Addend != y.Addend {
		changes = append(changes, Change{Kind: kindOf(x.Addend, y.Addend), Field: y.name(), Value: "the plus sign before it"})
	}
	if !sameLookup(x.Omit, y.Omit) {
		changes = append(changes, omitChange(y.name(), x.Omit, y.Omit))
	}
	return changes
}

func sameInputs(a, b *isa.Lookup) bool {
	if a == nil || b == nil {
		return a == b
	}
	return slices.Equal(a.Bits, b.Bits) && slices.EqualFunc(a.Tests, b.Tests, func(x, y isa.Test) bool {
		return slices.Equal(x.Bits, y.Bits) && slices.Equal(x.Values, y.Values)
	})
}

// sameLookup does not tell one kind of illegal entry from another.
func sameLookup(a, b *isa.Lookup) bool {
	return sameInputs(a, b) && (a == nil || slices.EqualFunc(a.Table, b.Table, func(x, y isa.Entry) bool {
		return x == y || !x.Status.Legal() && !y.Status.Legal()
	}))
}

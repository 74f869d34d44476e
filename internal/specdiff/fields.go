package specdiff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/notes"
	"github.com/sassatlas/sassatlas/isa"
)

// A field is a slot, or the guard as one.
type field struct {
	*isa.Slot
	form    *isa.Form
	operand int // or one of the two below
}

const (
	inGuard = -1 - iota
	inModifiers
)

func fieldsOf(f *isa.Form) []*field {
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

// compareFields needs forms with the same signature.
func compareFields(a, b *isa.Form) []Change {
	var changes []Change
	differ := func(kind Kind, name, before, after string) {
		if before != after {
			changes = append(changes, Change{Kind: kind, Field: name, Old: before, New: after})
		}
	}
	if a.Fixed != b.Fixed {
		differ(Moved, "opcode", a.Opcode().String(), b.Opcode().String())
		differ(Changed, "fixed bits", fixedBits(a), fixedBits(b))
	}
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
			changes = append(changes, compareSlots(x, y)...)
		}
	}
	for n := range a.Operands {
		if x, y := a.Operands[n], b.Operands[n]; !sameLookup(x.Omit, y.Omit) || x.Spaced != y.Spaced {
			changes = append(changes, Change{Kind: Changed, Field: operandName(b, n), Value: "how it is printed or left out"})
		}
	}
	for _, p := range pair(a.Rules, b.Rules, sameLookup, func(x, y *isa.Lookup) bool { return x.Mask() == y.Mask() }) {
		if rule := cmp.Or(p[1], p[0]); !sameLookup(p[0], p[1]) {
			changes = append(changes, Change{Kind: kindOf(p[0] != nil, p[1] != nil), Field: "rule on " + spellBits(isa.BitsOf(rule.Mask()))})
		}
	}
	if changes == nil && !slices.EqualFunc(fieldsOf(a), fieldsOf(b), func(x, y *field) bool { return x.Mask() == y.Mask() && x.Text == y.Text }) {
		changes = append(changes, Change{Kind: Changed, Field: "order of the fields"})
	}
	return changes
}

func fixedBits(f *isa.Form) string {
	var parts []string
	for _, r := range isa.BitsOf(f.Fixed.Mask.AndNot(f.Opcode().Pattern().Mask)) {
		parts = append(parts, fmt.Sprintf("%v=%#x", r, r.Get(f.Fixed.Value)))
	}
	return cmp.Or(strings.Join(parts, " "), "none")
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

func compareSlots(x, y *field) []Change {
	var changes []Change
	note := func(kind Kind, value, before, after string) {
		changes = append(changes, Change{kind, y.name(), value, before, after})
	}
	if !slices.Equal(x.Bits, y.Bits) || !sameInputs(x.Lookup, y.Lookup) {
		note(Moved, "", x.place(), y.place())
	}
	if x.IsNumber() && x.codec() != y.codec() {
		note(Changed, "", x.codec(), y.codec())
	}
	if !sameLookup(x.Omit, y.Omit) || x.Addend != y.Addend {
		note(Changed, "how it is printed or left out", "", "")
	}
	if slices.Equal(x.table(), y.table()) {
		return changes
	}
	oldTexts, oldCodes := x.codes()
	newTexts, newCodes := y.codes()
	for _, text := range oldTexts {
		switch before, after := oldCodes[text], newCodes[text]; {
		case after == nil:
			note(Removed, spellText(text), spellCodes(before), "")
		// A field that gains or loses a bit has moved, and that says enough of the values that it keeps.
		case len(x.table()) == len(y.table()) && !slices.Equal(before, after):
			note(Moved, spellText(text), spellCodes(before), spellCodes(after))
		}
	}
	for _, text := range newTexts {
		if oldCodes[text] == nil {
			note(Added, spellText(text), "", spellCodes(newCodes[text]))
		}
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

func operandName(f *isa.Form, n int) string { return notes.FormOperands(f)[n] }

func (f *field) name() string {
	texts, _ := f.codes()
	switch {
	case f.operand == inGuard:
		return "guard"
	case f.operand == inModifiers:
		return cmp.Or(notes.GroupName(f.form.Mnemonic, texts), "modifier")
	case len(f.form.Operands[f.operand].Slots) == 1:
		return operandName(f.form, f.operand)
	case f.Kind == isa.Register:
		return operandName(f.form, f.operand) + ", " + f.Text
	case f.IsNumber():
		return operandName(f.form, f.operand) + ", number"
	}
	return operandName(f.form, f.operand) + ", " + cmp.Or(notes.GroupName(f.form.Mnemonic, texts), "text")
}

func (f *field) place() string {
	switch {
	case f.Kind == isa.Literal:
		return "no bits"
	case f.IsNumber():
		return spellBits(f.Bits)
	}
	place := spellBits(f.Lookup.Bits)
	for _, t := range f.Lookup.Tests {
		place += " and the test " + t.String()
	}
	return place
}

// summary gives the place with the first few values.
func (f *field) summary() string {
	if f.IsNumber() {
		return f.place()
	}
	texts, _ := f.codes()
	return f.place() + ": " + someOf(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " ")
}

func (f *field) codec() string {
	codec := map[bool]string{false: "unsigned", true: "signed"}[f.Signed]
	for _, option := range []struct {
		on   bool
		text string
	}{
		{f.Zero, "with a zero register"},
		{f.Relative, "relative"},
		{f.Invert != 0, fmt.Sprintf("xor %#x", f.Invert)},
		{f.Shift != 0, fmt.Sprintf("shifted by %d", f.Shift)},
		{f.Bias != 0, fmt.Sprintf("plus %d", f.Bias)},
		{f.Exponent != 0, fmt.Sprintf("a float with %d exponent bits", f.Exponent)},
	} {
		if option.on {
			codec += ", " + option.text
		}
	}
	return codec
}

func spellBits(b isa.Bits) string {
	switch b.Width() {
	case 0:
		return "no bits"
	case 1:
		return "bit " + b.String()
	}
	return "bits " + b.String()
}

func spellText(text string) string { return cmp.Or(text, "(no text)") }

func spellCodes(codes []int) string {
	var texts []string
	for _, code := range codes {
		texts = append(texts, fmt.Sprintf("%#x", code))
	}
	return someOf(texts, ",")
}

func someOf(texts []string, separator string) string {
	const most = 8
	if len(texts) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(texts[:most], separator), len(texts)-most)
	}
	return strings.Join(texts, separator)
}

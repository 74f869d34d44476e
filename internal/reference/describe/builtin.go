package describe

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A built-in modifier is one that every word of a form prints, such as the .X of IADD3.X. The spec has it as plain
// text, and its bits among the fixed ones. The form's siblings, the other forms of its mnemonic, tell which they are.

// addBuiltIn adds the field of a built-in modifier.
func (f *Form) addBuiltIn(s *isa.Slot, b *Book) {
	field := f.add(&Field{Name: s.Text, Kind: Fixed, Operand: -1, builtIn: true, word: f.spec.Fixed.Value})
	f.bySlot[s], field.Meaning = field, meaning(f.spec.Mnemonic, s.Text)
	mask, note := b.bitsOfBuiltIn(f.spec, s.Text)
	if !mask.IsZero() {
		f.claim(field, isa.BitsOf(mask))
		field.Value = binary(field.Bits.Bits, field.word)
	}
	field.Note = note
}

// bitsOfBuiltIn returns the bits that choose a built-in modifier, if any do, and what else a reader should know.
func (b *Book) bitsOfBuiltIn(f *isa.Form, text string) (mask isa.Word, note string) {
	siblings := b.forms[f.Mnemonic]
	lacking := slices.DeleteFunc(slices.Clone(siblings), func(other *isa.Form) bool { return hasBuiltIn(other, text) })
	if len(lacking) == 0 {
		return mask, "Every variant prints it, so no bit is known to choose it."
	}
	if mask = bitsAsField(f, text, lacking); !mask.IsZero() {
		return mask, ""
	}
	if mask = bitsThatDiffer(f, text, lacking); mask.IsZero() {
		mask = b.bitsThatRemove(f, text)
	}
	switch {
	case mask.Count() > 1:
		return mask, "The nearest variants without it differ in these bits."
	case mask.Count() == 1:
		return mask, "The nearest variant without it differs in this bit."
	case slices.ContainsFunc(lacking, func(sibling *isa.Form) bool { return sibling.Opcode() == f.Opcode() }):
		return mask, "It follows from other fields."
	}
	return mask, "The opcode chooses it."
}

// bitsThatRemove finds each fixed bit whose flip gives a valid instruction without the text.
func (b *Book) bitsThatRemove(f *isa.Form, text string) isa.Word {
	var mask isa.Word
	for n := range choosable(f).Ones() {
		bit := isa.Range{Start: uint8(n), Width: 1}.Mask()
		inst, err := sass.Decode(b.Arch, b.plain[f]().Xor(bit), 0)
		if err == nil && !slices.Contains(inst.Modifiers(), text[1:]) {
			mask = mask.Or(bit)
		}
	}
	return mask
}

func hasBuiltIn(f *isa.Form, text string) bool {
	return slices.ContainsFunc(f.Modifiers, func(s isa.Slot) bool { return s.Kind == isa.Literal && s.Text == text })
}

// choosable returns the fixed bits of a form that are neither opcode nor scheduling.
func choosable(f *isa.Form) isa.Word {
	return f.Fixed.Mask.AndNot(f.Opcode().Pattern().Mask).AndNot(isa.Scheduling.Mask())
}

// bitsAsField finds a sibling in which a field prints the text, from bits that this form fixes to that very value.
func bitsAsField(f *isa.Form, text string, siblings []*isa.Form) isa.Word {
	for _, sibling := range siblings {
		for _, s := range sibling.Modifiers {
			if s.Kind == isa.Choice && s.Lookup.Mask().AndNot(choosable(f)).IsZero() &&
				strings.Contains(s.Lookup.At(f.Fixed.Value).Text+".", text+".") {
				return s.Lookup.Mask()
			}
		}
	}
	return isa.Word{}
}

// bitsThatDiffer compares the form with those of its opcode that lack the text. Of these it takes the ones that
// are most like it, first in their other built-in modifiers and then in their fixed bits.
func bitsThatDiffer(f *isa.Form, text string, siblings []*isa.Form) isa.Word {
	var mask isa.Word
	least := -1
	for _, sibling := range siblings {
		differing := f.Fixed.Value.Xor(sibling.Fixed.Value).And(choosable(f)).And(sibling.Fixed.Mask)
		if sibling.Opcode() != f.Opcode() || differing.IsZero() || canPrint(sibling, text) {
			continue
		}
		distance := 128*countLacking(f, sibling) + differing.Count()
		if least < 0 || distance < least {
			mask, least = differing, distance
		} else if distance == least {
			mask = mask.Or(differing)
		}
	}
	return mask
}

func canPrint(f *isa.Form, text string) bool {
	has := func(printed string) bool { return strings.Contains(printed+".", text+".") }
	return slices.ContainsFunc(f.Modifiers, func(s isa.Slot) bool { return slices.ContainsFunc(textsOf(&s), has) })
}

// countLacking counts the built-in modifiers of f that the sibling cannot print.
func countLacking(f, sibling *isa.Form) int {
	count := 0
	for _, s := range f.Modifiers {
		if s.Kind == isa.Literal && !canPrint(sibling, s.Text) {
			count++
		}
	}
	return count
}

// BuiltIn reports whether the field is a modifier that every word of its form prints.
func (f *Field) BuiltIn() bool { return f.builtIn }

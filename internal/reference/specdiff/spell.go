package specdiff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/reference/meanings"
	"github.com/sassatlas/sassatlas/isa"
)

const thisForm = "this form"

func formName(f *isa.Form) string { return strings.TrimSpace(f.Name() + " " + f.Signature()) }

func operandName(f *isa.Form, n int) string { return meanings.FormOperands(f)[n] }

func (f *field) name() string {
	texts, _ := f.codes()
	switch {
	case f.operand == inGuard:
		return "guard"
	case f.operand == inModifiers:
		return cmp.Or(meanings.GroupName(f.form.Mnemonic, texts), "modifier")
	case len(f.form.Operands[f.operand].Slots) == 1, f.IsNumber() && len(f.form.Operands[f.operand].Shape()) <= len("UR"):
		return operandName(f.form.Form, f.operand)
	case f.Kind == isa.Register:
		return operandName(f.form.Form, f.operand) + ", " + f.Text
	case f.IsNumber():
		return operandName(f.form.Form, f.operand) + ", number"
	}
	return operandName(f.form.Form, f.operand) + ", " + cmp.Or(meanings.GroupName(f.form.Mnemonic, texts), "text")
}

func (f *field) place() string {
	switch {
	case f.Kind == isa.Literal:
		return "no bits"
	case f.IsNumber():
		return spellBits(f.Bits)
	}
	return spellInputs(f.Lookup)
}

func spellInputs(l *isa.Lookup) string {
	var inputs []string
	if len(l.Bits) > 0 || len(l.Tests) == 0 {
		inputs = append(inputs, spellBits(l.Bits))
	}
	for _, t := range l.Tests {
		inputs = append(inputs, "the test "+t.String())
	}
	return strings.Join(inputs, " and ")
}

// summary gives the place with the first few values.
func (f *field) summary() string {
	if f.IsNumber() {
		return f.place()
	}
	texts, _ := f.codes()
	return f.place() + ": " + someOf(slices.DeleteFunc(texts, func(text string) bool {
		_, occurs := f.witness(text)
		return text == "" || !occurs
	}), " ")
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
		{f.Quiet, "every NaN printed as QNAN"},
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

package specdiff

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// hiddenNote gives what the assembler needs after a text that hides a register, such as " {desc=UR0}".
func (o *outline) hiddenNote() string {
	if o.Compiled == nil || o.Compiled.Hidden == nil {
		return ""
	}
	var notes []string
	for _, h := range o.Compiled.Hidden {
		notes = append(notes, h.Name+"="+h.File+"0")
	}
	return " {" + strings.Join(notes, " ") + "}"
}

func (o *outline) decode(w isa.Word) sass.Inst {
	inst, _ := sass.Decode(o.version.arch, w, 0) // the word is the form's
	return inst
}

// example gives the text of one of the form's words, which its assembler takes.
func (o *outline) example(w isa.Word) string { return o.decode(w).String() + o.hiddenNote() }

// home returns the form in which the version has an instruction of another, as the same word or not. It is nil if
// the assembler refuses the text.
func (v *version) home(inst sass.Inst) *outline {
	text := inst.String()
	if same, _ := sass.Decode(v.arch, sass.Encode(inst), 0); same.Form() != nil && same.String() == text {
		return v.outlineOf(same.Form())
	}
	modifiers := inst.Modifiers()
	if !slices.ContainsFunc(v.forms, func(o *outline) bool { return mayPrint(o.fields, modifiers) }) {
		return nil // the assembler would take long to say why
	}
	return v.outlineOf(v.assemble(text).Form())
}

// takes reports whether the form has an instruction of another architecture. Where bit 91 makes no difference, as on
// sm_70, two forms have each text, and the assembler chooses one.
func (o *outline) takes(inst sass.Inst) bool {
	home := o.version.home(inst)
	return home == o || home != nil && home.isNamesake(o) && home.Fixed.Value.Xor(o.Fixed.Value) == isa.Bit(91)
}

func (o *outline) isNamesake(other *outline) bool {
	return o.heading.Name == other.heading.Name && o.heading.Signature == other.heading.Signature
}

// mayPrint reports whether the tables of the modifiers among some fields can give just these tokens.
func mayPrint(fields []*field, modifiers []string) bool {
	switch {
	case len(fields) == 0 || fields[0].operand >= 0:
		return len(modifiers) == 0
	case fields[0].operand == inGuard:
		return mayPrint(fields[1:], modifiers)
	}
	return slices.ContainsFunc(fields[0].tokens, func(own []string) bool {
		return len(own) <= len(modifiers) && slices.Equal(own, modifiers[:len(own)]) &&
			mayPrint(fields[1:], modifiers[len(own):])
	})
}

// assemble takes a text as nvdisasm prints it. The result has no form if the text is refused.
func (v *version) assemble(text string) sass.Inst {
	return once(&v.assembled, text, func() sass.Inst { return v.parse(text) })
}

func (v *version) parse(text string) sass.Inst {
	notes := []string{""}
	for _, o := range v.forms {
		if !slices.Contains(notes, o.hiddenNote()) {
			notes = append(notes, o.hiddenNote())
		}
	}
	for _, note := range notes {
		if inst, _ := sass.Parse(v.arch, text+note, 0); inst.Form() != nil { // misaligned registers leave the form
			return inst
		}
	}
	return sass.Inst{}
}

func (v *version) outlineOf(f *isa.Form) *outline {
	if at := slices.IndexFunc(v.forms, func(o *outline) bool { return o.Form == f }); at >= 0 {
		return v.forms[at]
	}
	return nil
}

package describe

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A Line is an instruction or a syntax template, in pieces that know their fields.
type Line []Piece

// A Piece is a part of a line.
type Piece struct {
	Text        string
	Field       *Field // nil for punctuation
	Placeholder bool   // Text is the field's name, and stands for its value
}

// String gives the text, with placeholders between angle brackets.
func (l Line) String() string {
	var b strings.Builder
	for _, p := range l {
		if p.Placeholder {
			b.WriteString("<" + p.Text + ">")
		} else {
			b.WriteString(p.Text)
		}
	}
	return b.String()
}

// MarshalText is [Line.String].
func (l Line) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

func (f *Form) line(inst sass.Inst) Line {
	line := Line{}
	for _, t := range sass.Tokens(inst) {
		piece := Piece{Text: t.Text}
		switch t.Kind {
		case sass.GuardToken:
			piece.Field = f.Fields[0]
		case sass.MnemonicToken:
			piece.Field = f.owner[0]
		case sass.ModifierToken, sass.OperandToken:
			piece.Field = f.fieldOf(t.Slot)
		}
		line = append(line, piece)
	}
	return line
}

func (f *Form) fieldOf(s *isa.Slot) *Field {
	if isReuse(s) {
		return f.owner[isa.Reuse.Start]
	}
	return f.bySlot[s]
}

// syntax writes the form as a template, with braces around what may be absent.
func (f *Form) syntax() Line {
	var line Line
	plain := func(text string) { line = append(line, Piece{Text: text}) }
	optionally := func(optional bool, write func()) {
		if optional {
			plain("{")
			defer plain("}")
		}
		write()
	}
	slot := func(s *isa.Slot, mayBeBlank bool) {
		switch field := f.fieldOf(s); {
		case s.Kind == isa.Literal:
			line = append(line, Piece{Text: s.Text, Field: field})
		case s.IsNumber():
			line = append(line, Piece{field.Name, field, true})
		default:
			optionally(mayBeBlank && canBeBlank(s, field), func() { line = append(line, choicePieces(s, field)...) })
		}
	}
	if f.spec.Guard != nil {
		line = Line{{Text: "{@"}, {"guard", f.Fields[0], true}, {Text: "} "}}
	}
	line = append(line, Piece{Text: f.spec.Mnemonic, Field: f.owner[0]})
	for i := range f.spec.Modifiers {
		slot(&f.spec.Modifiers[i], true)
	}
	begun := false // whether an operand that is always there has been written
	for n := range f.spec.Operands {
		o := &f.spec.Operands[n]
		optional := o.Omit != nil || len(o.Slots) == 1 && canBeBlank(&o.Slots[0], f.fieldOf(&o.Slots[0]))
		if !begun {
			plain(" ")
		}
		optionally(optional, func() {
			if begun && o.Spaced {
				plain(" ")
			} else if begun {
				plain(", ")
			}
			for i := range o.Slots {
				s := &o.Slots[i]
				optionally(s.Omit != nil, func() {
					if s.Addend && (i == 0 || !strings.HasSuffix(o.Slots[i-1].Text, "[")) {
						plain("+")
					}
					slot(s, len(o.Slots) > 1)
				})
			}
			if optional && !begun && n+1 < len(f.spec.Operands) {
				plain(",")
			}
		})
		begun = begun || !optional
	}
	return line
}

func canBeBlank(s *isa.Slot, field *Field) bool {
	if s.Kind == isa.Choice && field.Table != nil {
		return slices.Contains(field.Table.Texts(), "")
	}
	return s.Kind == isa.Choice
}

func choicePieces(s *isa.Slot, field *Field) []Piece {
	all := texts(s.Lookup.Table)
	switch {
	case len(all) == 1:
		return []Piece{{Text: all[0], Field: field}}
	case len(all) > 1 && all[0][0] == '.':
		return []Piece{{Text: "."}, {field.Name, field, true}}
	}
	return []Piece{{field.Name, field, true}}
}

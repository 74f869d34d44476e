package sass

import (
	"math"

	"github.com/sassatlas/sassatlas/isa"
)

// Format returns the instruction as nvdisasm prints it, without padding and without the closing semicolon.
func Format(i Inst) string { return string(AppendFormat(nil, i)) }

// String is [Format].
func (i Inst) String() string { return Format(i) }

// AppendFormat appends what [Format] returns. It allocates nothing beyond growing dst.
func AppendFormat(dst []byte, i Inst) []byte { return i.print(dst, nil) }

// A TokenKind is the part that a token plays in an instruction.
type TokenKind uint8

// The kinds of token.
const (
	Punctuation TokenKind = iota // spaces, commas and the plus signs between brackets
	GuardToken
	MnemonicToken
	ModifierToken
	OperandToken // one slot of an operand: a flag, a register, a number, a name, a bracket or a suffix
)

// A Token is a piece of an instruction's text together with the bits that it came from.
type Token struct {
	Kind    TokenKind
	Text    string
	Bits    isa.Word
	Operand int       // for an OperandToken, the index in the form's Operands; otherwise -1
	Slot    *isa.Slot // for a ModifierToken or an OperandToken
}

// Tokens returns the pieces whose texts make up [Format]'s.
func Tokens(i Inst) []Token {
	var tokens []Token
	i.print(nil, func(t Token, text []byte) {
		switch t.Text = string(text); t.Kind {
		case GuardToken:
			t.Bits = i.form.Guard.Mask()
		case MnemonicToken:
			t.Bits = i.word.Opcode().Pattern().Mask
		case ModifierToken, OperandToken:
			t.Bits = t.Slot.Mask()
		}
		tokens = append(tokens, t)
	})
	return tokens
}

// print is the one place that knows the layout of a line. If emit is not nil, it hears of every piece.
func (i Inst) print(dst []byte, emit func(Token, []byte)) []byte {
	f, w := i.form, i.word
	if f == nil {
		return dst
	}
	mark := len(dst)
	piece := func(dst []byte, kind TokenKind, operand int, s *isa.Slot) {
		if emit != nil && len(dst) > mark {
			emit(Token{Kind: kind, Operand: operand, Slot: s}, dst[mark:])
			mark = len(dst)
		}
	}
	if f.Guard != nil {
		if guard := f.Guard.At(w).Text; guard != "" {
			dst = append(dst, guard...)
			piece(dst, GuardToken, -1, nil)
			dst = append(dst, ' ')
			piece(dst, Punctuation, -1, nil)
		}
	}
	dst = append(dst, f.Mnemonic...)
	piece(dst, MnemonicToken, -1, nil)
	for m := range f.Modifiers {
		dst = f.Modifiers[m].AppendText(dst, w, i.addr)
		piece(dst, ModifierToken, -1, &f.Modifiers[m])
	}
	first := true
	for n := range f.Operands {
		o := &f.Operands[n]
		if leftOut(o, w) {
			continue
		}
		if !first && !o.Spaced {
			dst = append(dst, ',')
		}
		dst, first = append(dst, ' '), false
		piece(dst, Punctuation, -1, nil)
		for k := range o.Slots {
			s := &o.Slots[k]
			if s.Addend {
				if s.Omit.Omits(w) || isBlank(s, w) {
					continue
				}
				if dst[len(dst)-1] != '[' {
					dst = append(dst, '+')
					piece(dst, Punctuation, -1, nil)
				}
			}
			dst = s.AppendText(dst, w, i.addr)
			piece(dst, OperandToken, n, s)
			if s.Kind == isa.Float && spacedFloat(s, o.Slots[k+1:], w) {
				dst = append(dst, ' ')
				piece(dst, Punctuation, -1, nil)
			}
		}
	}
	return dst
}

func leftOut(o *isa.Operand, w isa.Word) bool {
	if o.Omit.Omits(w) {
		return true
	}
	for k := range o.Slots {
		if !isBlank(&o.Slots[k], w) {
			return false
		}
	}
	return true
}

// spacedFloat reports whether a space follows the float, as one does between INF, a NaN or -0.0 and a suffix.
func spacedFloat(s *isa.Slot, after []isa.Slot, w isa.Word) bool {
	if leftOut(&isa.Operand{Slots: after}, w) {
		return false
	}
	v := s.FloatValue(w)
	return math.IsInf(v, 0) || math.IsNaN(v) || v == 0 && math.Signbit(v)
}

func isBlank(s *isa.Slot, w isa.Word) bool { return s.Kind == isa.Choice && s.Lookup.At(w).Text == "" }

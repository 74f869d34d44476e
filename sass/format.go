package sass

import "github.com/sassatlas/sassatlas/isa"

// Format returns the instruction as nvdisasm prints it, without padding and without the closing semicolon.
func Format(i Inst) string { return string(AppendFormat(make([]byte, 0, 96), i)) }

// String is [Format].
func (i Inst) String() string { return Format(i) }

// AppendFormat appends what [Format] returns, and may overwrite the rest of dst's capacity.
// Once a form has been met, it allocates nothing beyond growing dst.
func AppendFormat(dst []byte, i Inst) []byte {
	if i.form == nil {
		return dst
	}
	return i.form.tables().appendText(dst, i.word, i.addr)
}

// AppendOperand appends the text of one of [Inst.Operands], which is empty if nvdisasm leaves it out.
func AppendOperand(dst []byte, i Inst, operand int) []byte {
	if i.form == nil {
		return dst
	}
	pieces := i.form.tables().pieces
	for n := range pieces {
		between := n > 0 && n+1 < len(pieces) && pieces[n-1].operand == operand && pieces[n+1].operand == operand
		if pieces[n].operand == operand || between {
			dst = pieces[n].append(dst, i.word, i.addr)
		}
	}
	return dst
}

// A Symbol is a text that stands in place of one of an instruction's numbers, such as "`(loop)" for its target.
type Symbol struct {
	Slot *isa.Slot // of the instruction's form
	Text string
}

// AppendSymbolic is [AppendFormat] with symbols in place of some numbers. A symbol shows even where nvdisasm would
// leave the number out, as it does an offset of zero.
func AppendSymbolic(dst []byte, i Inst, symbols ...Symbol) []byte {
	if i.form == nil || len(symbols) == 0 {
		return AppendFormat(dst, i)
	}
	w, pieces := i.showing(symbols), i.form.tables().pieces
	for n := range pieces {
		dst = pieces[n].appendSymbolic(dst, w, i.addr, symbols)
	}
	return dst
}

// showing returns a word that prints like the instruction's own, but leaves out none of the symbols' numbers.
func (i Inst) showing(symbols []Symbol) isa.Word {
	shown := i.word
	for _, s := range symbols {
		if s.Slot.Omit.Omits(i.word) {
			if w := s.Slot.Bits.Set(shown, 1); i.form.Fixed.Matches(w) && i.form.allows(w) {
				shown = w
			}
		}
	}
	return shown
}

func (p *piece) appendSymbolic(dst []byte, w isa.Word, addr uint64, symbols []Symbol) []byte {
	start := len(dst)
	dst = p.append(dst, w, addr)
	for _, s := range symbols {
		if s.Slot == p.slot && len(dst) > start {
			if p.slot.Addend && dst[start-1] != '[' {
				start++ // the plus sign stays
			}
			return append(dst[:start], s.Text...)
		}
	}
	return dst
}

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
func Tokens(i Inst) []Token { return SymbolicTokens(i) }

// SymbolicTokens returns the pieces whose texts make up [AppendSymbolic]'s.
func SymbolicTokens(i Inst, symbols ...Symbol) []Token {
	if i.form == nil {
		return nil
	}
	w, pieces := i.showing(symbols), i.form.tables().pieces
	tokens, ends := make([]Token, 0, len(pieces)+2), make([]int, 0, 64)
	text := make([]byte, 0, 96)
	for _, p := range pieces {
		start := len(text)
		text = p.appendSymbolic(text, w, i.addr, symbols)
		if len(text) == start {
			continue
		}
		t := Token{Kind: p.kind, Operand: p.operand, Slot: p.slot}
		switch p.kind {
		case GuardToken:
			t.Bits = i.form.Guard.Mask()
		case MnemonicToken:
			t.Bits = i.word.Opcode().Pattern().Mask
		case ModifierToken, OperandToken:
			if t.Bits = p.slot.Mask(); p.slot.Addend && text[start-1] != '[' {
				tokens, ends = append(tokens, Token{Kind: Punctuation, Operand: -1}), append(ends, start+1)
			}
		}
		tokens, ends = append(tokens, t), append(ends, len(text))
	}
	whole, start := string(text), 0
	for n, end := range ends {
		tokens[n].Text, start = whole[start:end], end
	}
	return tokens
}

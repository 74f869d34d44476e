package sass

import (
	"math"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// A piece makes one token of a form's text, or none.
type piece struct {
	kind    TokenKind
	operand int
	slot    *isa.Slot
	lead    string // the plus sign of an addend that always has one
	always  bool   // it is lead and the slot's text, or nothing if the slot's own Omit says so
	// reads holds the bits that its text depends on. It is all of them if the address or the text before it counts too.
	reads  isa.Word
	append func(dst []byte, w isa.Word, addr uint64) []byte
}

var everything = isa.Word{}.Not()

// layout is the one place that knows how a line is put together.
func layout(f *isa.Form) []piece {
	var pieces []piece
	text := func(kind TokenKind, reads isa.Word, of func(isa.Word) string) {
		pieces = append(pieces, piece{kind: kind, operand: -1, reads: reads,
			append: func(dst []byte, w isa.Word, _ uint64) []byte { return append(dst, of(w)...) }})
	}
	if f.Guard != nil {
		text(GuardToken, f.Guard.Mask(), func(w isa.Word) string { return f.Guard.At(w).Text })
		text(Punctuation, f.Guard.Mask(), func(w isa.Word) string { return spaceIf(f.Guard.At(w).Text != "") })
	}
	text(MnemonicToken, isa.Word{}, func(isa.Word) string { return f.Mnemonic })
	for m := range f.Modifiers {
		s := &f.Modifiers[m]
		pieces = append(pieces, piece{kind: ModifierToken, operand: -1, slot: s, always: true, reads: textReads(s), append: s.AppendText})
	}
	var commaReads isa.Word // the bits that say whether an earlier operand is shown
	surelyAfter := false
	for n := range f.Operands {
		o := &f.Operands[n]
		shownReads, after := leftOutReads(o), surelyAfter
		text(Punctuation, shownReads.Or(commaReads), func(w isa.Word) string {
			switch {
			case leftOut(o, w):
				return ""
			case !o.Spaced && (after || slices.ContainsFunc(f.Operands[:n], func(o isa.Operand) bool { return !leftOut(&o, w) })):
				return ", "
			}
			return " "
		})
		if commaReads = commaReads.Or(shownReads); surelyAfter || shownReads.IsZero() && !leftOut(o, isa.Word{}) {
			commaReads, surelyAfter = isa.Word{}, true
		}
		for k := range o.Slots {
			s := &o.Slots[k]
			pieces = append(pieces, slotPiece(o, n, k))
			if rest := o.Slots[k+1:]; s.Kind == isa.Float && len(rest) > 0 {
				text(Punctuation, everything, func(w isa.Word) string { return spaceIf(!o.Omit.Omits(w) && spacedFloat(s, rest, w)) })
			}
		}
	}
	return pieces
}

// slotPiece puts the plus sign of an addend in the addend's own piece.
func slotPiece(o *isa.Operand, n, k int) piece {
	s := &o.Slots[k]
	p := piece{kind: OperandToken, operand: n, slot: s, always: o.Omit == nil, reads: textReads(s).Or(lookupReads(o.Omit)), append: s.AppendText}
	if !s.Addend {
		if !p.always {
			p.append = func(dst []byte, w isa.Word, addr uint64) []byte {
				if o.Omit.Omits(w) {
					return dst
				}
				return s.AppendText(dst, w, addr)
			}
		}
		return p
	}
	lead, constant := addendLead(o.Slots[:k])
	if p.lead, p.reads = lead, p.reads.Or(lookupReads(s.Omit)); !constant {
		p.always, p.reads = false, everything
	}
	p.append = func(dst []byte, w isa.Word, addr uint64) []byte {
		switch {
		case o.Omit.Omits(w) || s.Omit.Omits(w) || isBlank(s, w):
			return dst
		case constant:
			dst = append(dst, lead...)
		case dst[len(dst)-1] != '[':
			dst = append(dst, '+')
		}
		return s.AppendText(dst, w, addr)
	}
	return p
}

// addendLead returns what stands between some slots and an addend, if that is the same in every word.
func addendLead(before []isa.Slot) (lead string, constant bool) {
	opens := func(text string) bool { return strings.HasSuffix(text, "[") }
	for k, s := range slices.Backward(before) {
		switch {
		case s.Kind == isa.Literal && opens(s.Text):
			return "", k == len(before)-1
		case s.Kind == isa.Choice && slices.ContainsFunc(s.Lookup.Table, func(e isa.Entry) bool { return opens(e.Text) }):
			return "", false
		case s.IsNumber() && s.Omit == nil, s.Kind == isa.Literal && s.Text != "":
			return "+", true
		}
	}
	return "", false
}

func spaceIf(wanted bool) string {
	if wanted {
		return " "
	}
	return ""
}

func lookupReads(l *isa.Lookup) isa.Word {
	if l == nil {
		return isa.Word{}
	}
	return l.Mask()
}

func textReads(s *isa.Slot) isa.Word {
	if s.Relative {
		return everything
	}
	return s.Bits.Mask().Or(lookupReads(s.Lookup))
}

// leftOutReads returns the bits that leftOut depends on.
func leftOutReads(o *isa.Operand) isa.Word {
	reads := lookupReads(o.Omit)
	if !slices.ContainsFunc(o.Slots, func(s isa.Slot) bool { return s.Kind != isa.Choice }) {
		for k := range o.Slots {
			reads = reads.Or(o.Slots[k].Lookup.Mask())
		}
	}
	return reads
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

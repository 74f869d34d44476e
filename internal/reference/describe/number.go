package describe

import (
	"fmt"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// noteNumbers gives the range and the coding of each register, integer and float.
func (f *Form) noteNumbers() {
	for _, field := range f.Fields {
		s := field.slot
		if s == nil || !s.IsNumber() {
			continue
		}
		field.Range = numberRange(s)
		if s.Kind == isa.Integer {
			field.Scale = 1 << s.Shift
		}
		var facts []string
		if s.Invert != 0 {
			facts = append(facts, inversion(s))
		}
		switch {
		case s.Relative && s.Bias == isa.WordSize:
			facts = append(facts, "Counted from the next instruction; printed as an address.")
		case s.Relative:
			facts = append(facts, fmt.Sprintf("Counted from the instruction's address plus %#x; printed as an address.", s.Bias))
		case s.Bias != 0:
			facts = append(facts, fmt.Sprintf("The value is %#x more than what is stored.", s.Bias))
		}
		if first := f.owner[s.Bits[0].Start]; first != field {
			facts = append(facts, "Shares its bits with "+first.Name+".")
		}
		field.note(facts...)
	}
}

// inversion says how a slot's bits are flipped, with the examples of its first two values.
func inversion(s *isa.Slot) string {
	how := fmt.Sprintf("xor %#x", s.Invert)
	if s.Invert == ^uint64(0)>>(64-s.Bits.Width()) {
		how = "inverted"
	}
	example := func(value uint64) string {
		w := s.Bits.Set(isa.Word{}, value^s.Invert)
		return string(s.AppendText(nil, w, 0)) + " is " + binary(s.Bits, w)
	}
	return fmt.Sprintf("Stored %s: %s and %s.", how, example(0), example(1))
}

func numberRange(s *isa.Slot) string {
	width := s.Bits.Width()
	plain := *s
	if plain.Invert = 0; plain.Relative {
		plain.Relative, plain.Bias = false, 0
	}
	text := func(raw uint64) string { return string(plain.AppendText(nil, s.Bits.Set(isa.Word{}, raw), 0)) }
	top := ^uint64(0) >> (64 - width)
	switch {
	case s.Kind == isa.Float:
		return floatFormat(width, int(s.Exponent))
	case s.Zero:
		return fmt.Sprintf("%s to %s, %s (%d)", text(0), text(top-1-uint64(max(0, s.Bias))), text(top), top^s.Invert)
	case s.Signed:
		return text(top>>1+1) + " to " + text(top>>1)
	}
	return text(0) + " to " + text(top)
}

func floatFormat(width, exponent int) string {
	switch [2]int{width, exponent} {
	case [2]int{16, 5}:
		return "16-bit float"
	case [2]int{16, 8}:
		return "bfloat16"
	case [2]int{32, 8}:
		return "32-bit float"
	case [2]int{32, 11}:
		return "upper half of a 64-bit float"
	case [2]int{64, 11}:
		return "64-bit float"
	}
	return fmt.Sprintf("float with %d exponent and %d fraction bits", exponent, width-1-exponent)
}

func (f *Field) note(facts ...string) {
	f.Note = strings.TrimSpace(f.Note + " " + strings.Join(facts, " "))
}

package sass

import (
	"bytes"
	"fmt"
	"math/bits"

	"github.com/sassatlas/sassatlas/isa"
)

// An integer is a number as it was written.
type integer struct {
	magnitude uint64
	negative  bool
	huge      bool // it has more than 64 bits
}

func (n integer) fits(width int) bool {
	return !n.negative && !n.huge && bits.Len64(n.magnitude) <= width
}

// scanInteger reads a decimal or hex number in upper case from the start of text. The length is 0 if there is none.
func scanInteger(text []byte) (n integer, length int) {
	pos := 0
	if len(text) > 0 && text[0] == '-' {
		for pos++; pos < len(text) && text[pos] == ' '; {
			pos++
		}
		n.negative = true
	}
	base := uint64(10)
	if len(text) > pos+2 && text[pos] == '0' && text[pos+1] == 'X' {
		base, pos = 16, pos+2
	}
	start := pos
	for ; pos < len(text) && nameChars[text[pos]]; pos++ {
		digit := uint64(text[pos] - '0')
		if !isDigit(text[pos]) {
			digit = uint64(text[pos]-'A') + 10
		}
		if digit >= base {
			return integer{}, 0
		}
		over, low := bits.Mul64(n.magnitude, base)
		sum, carry := bits.Add64(low, digit, 0)
		n.magnitude, n.huge = sum, n.huge || over+carry != 0
	}
	if pos == start {
		return integer{}, 0
	}
	n.negative = n.negative && (n.magnitude != 0 || n.huge)
	return n, pos
}

// matchNumber reads a register, an integer or a float into the slot's bits.
func (m *matcher) matchNumber(t *term, p *path) bool {
	pos := m.skipSpaces(p.pos)
	var raw uint64
	var end int
	switch t.slot.Kind {
	case isa.Register:
		raw, end = m.readRegister(t.slot, pos, p)
	case isa.Integer:
		raw, end = m.readInteger(t.slot, pos, p)
	default:
		raw, end = m.readFloat(t.slot, pos, p)
	}
	if end == 0 {
		return false
	}
	value := isa.Pattern{Mask: t.mask, Value: t.slot.Bits.Set(isa.Word{}, raw)}
	if !agree(p.known, value) {
		// With a bias, more than one value of the bits prints as the zero register.
		w := value.Value.With(p.known.Mask, p.known.Value)
		if t.slot.Kind != isa.Register || !t.slot.IsZeroRegister(w) || !t.slot.IsZeroRegister(value.Value) {
			p.pos = end
			return m.findings != nil && m.blame(p, m.sharedError(t, span{pos, end}, w))
		}
		value.Value = w.And(t.mask)
	}
	p.known, p.pos = merge(p.known, value), end
	return true
}

// readRegister, like readInteger and readFloat, returns the slot's bits and where the value ends, or 0 for failure.
func (m *matcher) readRegister(s *isa.Slot, pos int, p *path) (raw uint64, end int) {
	if m.at(pos) != s.Text[0] {
		return 0, 0
	}
	end = m.skipName(pos)
	raw, ok := registerBits(s, m.text[pos:end])
	if ok {
		return raw, end
	}
	if m.findings != nil {
		if reg, named := registerNamed(string(m.text[pos:end])); named && reg.File == s.Text {
			m.blame(p, errorAt(pos, "out of range: there is no %s here; the operand takes %s", clip(string(m.text[pos:end])), registerRange(s)))
			return 0, end
		}
	}
	return 0, 0
}

// registerBits returns the value for which the slot prints the name.
func registerBits(s *isa.Slot, name []byte) (raw uint64, ok bool) {
	if len(name) <= len(s.Text) || string(name[:len(s.Text)]) != s.Text {
		return 0, false
	}
	all := uint64(1)<<s.Bits.Width() - 1
	name = name[len(s.Text):]
	if !isDigit(name[0]) {
		return all ^ s.Invert, s.Zero && string(name) == zeroLetter(s.Text)
	}
	number := int64(0)
	for _, c := range name {
		if number = 10*number + int64(c-'0'); !isDigit(c) || number > 1<<16 {
			return 0, false
		}
	}
	raw = uint64(number-s.Bias) >> s.Shift
	return raw ^ s.Invert, raw <= all && int64(raw<<s.Shift)+s.Bias == number && (!s.Zero || raw+uint64(s.Bias) < all)
}

// registerRange gives a text such as "R0 to R254 and RZ".
func registerRange(s *isa.Slot) string {
	top := int64(1)<<s.Bits.Width() - 1
	text := fmt.Sprintf("%s%d to %[1]s%[3]d", s.Text, s.Bias, top<<s.Shift+s.Bias)
	if s.Zero {
		text = fmt.Sprintf("%s%d to %[1]s%[3]d and %[1]s%[4]s", s.Text, s.Bias, (top-1-s.Bias)<<s.Shift+s.Bias, zeroLetter(s.Text))
	}
	if s.Shift > 0 {
		text += fmt.Sprintf(", in steps of %d", 1<<s.Shift)
	}
	return text
}

func (m *matcher) readInteger(s *isa.Slot, pos int, p *path) (raw uint64, end int) {
	n, length := scanInteger(m.text[pos:])
	if end = pos + length; length == 0 {
		var found bool
		if n, end, found = m.readLabel(s, pos, p); !found {
			return 0, end
		}
	}
	if raw, ok := integerBits(s, n, m.addr); ok {
		return raw, end
	}
	if raw, ok := otherSign(s, n); ok && m.mode == asWritten {
		if m.Warn != nil {
			stored := s.AppendText(nil, s.Bits.Set(isa.Word{}, raw), m.addr)
			m.warn(p, errorAt(pos, "%s is stored in 32 bits, which read as %s", m.source[pos:end], stored))
		}
		return raw, end
	}
	if m.findings != nil && m.blame(p, m.integerError(s, n, span{pos, end})) {
		return 0, end
	}
	return 0, 0
}

// integerBits returns the value for which the slot prints n.
func integerBits(s *isa.Slot, n integer, addr uint64) (raw uint64, ok bool) {
	v := int64(n.magnitude)
	if n.negative {
		v = -v
	}
	if n.huge || n.negative != (v < 0 && (s.Signed || s.Relative)) {
		return 0, false
	}
	offset := v - s.Bias
	if s.Relative {
		offset -= int64(addr)
	}
	raw = uint64(offset>>s.Shift) ^ s.Invert
	return raw, s.Value(s.Bits.Set(isa.Word{}, raw), addr) == v
}

// otherSign reads a plain 32-bit immediate with the signedness that nvdisasm does not print: -1 for 0xffffffff.
func otherSign(s *isa.Slot, n integer) (raw uint64, ok bool) {
	if s.Bits.Width() != 32 || s.Addend || s.Relative || s.Shift != 0 || s.Bias != 0 {
		return 0, false
	}
	other := *s
	other.Signed = !s.Signed
	return integerBits(&other, n, 0)
}

// integerError says why integerBits failed.
func (m *matcher) integerError(s *isa.Slot, n integer, at span) *ParseError {
	width := s.Bits.Width()
	least, most := uint64(0), uint64(1)<<width-1
	if s.Signed {
		least, most = 1<<(width-1), most>>1
	}
	spell := func(raw uint64) []byte { return s.AppendText(nil, s.Bits.Set(isa.Word{}, raw^s.Invert), m.addr) }
	step := uint64(1) << s.Shift
	for _, near := range []uint64{n.magnitude &^ (step - 1), n.magnitude | (step - 1) + 1} {
		if _, ok := integerBits(s, integer{near, n.negative && near != 0, n.huge}, m.addr); ok && n.magnitude%step != 0 {
			return errorAt(at.start, "misaligned: %s is no multiple of %d", clip(m.source[at.start:at.end]), step)
		}
	}
	return errorAt(at.start, "out of range: %s does not fit; the field takes %s to %s", clip(m.source[at.start:at.end]), spell(least), spell(most))
}

// readLabel reads `(name) for any integer, and a bare name for a branch target. While diagnosing, it gives the end of
// a label that it did not find.
func (m *matcher) readLabel(s *isa.Slot, pos int, p *path) (n integer, end int, found bool) {
	name := span{pos, pos}
	if m.at(pos) == '`' && m.at(pos+1) == '(' {
		length := bytes.IndexByte(m.text[pos:], ')')
		if length < 0 {
			return n, 0, false
		}
		name, end = span{pos + 2, pos + length}, pos+length+1
	} else {
		for c := m.at(name.end); nameChars[c] || c == '.' || c == '$'; c = m.at(name.end) {
			name.end++
		}
		if end = name.end; !s.Relative || end == pos || isDigit(m.text[pos]) {
			return n, 0, false
		}
		if _, isRegister := registerNamed(string(m.text[pos:m.skipName(pos)])); isRegister {
			return n, 0, false
		}
	}
	if m.Label != nil {
		if n.magnitude, found = m.Label(m.source[name.start:name.end]); found {
			return n, end, true
		}
	}
	if m.findings != nil && m.blame(p, errorAt(name.start, "the label %q is not defined", clip(m.source[name.start:name.end]))) {
		return n, end, false
	}
	return n, 0, false
}

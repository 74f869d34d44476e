package isa

import (
	"math"
	"strconv"
)

// Value returns the number of a Register slot's register, or an Integer slot's value, for the word at addr.
// The value of an unsigned slot of 64 bits is to be read as a uint64.
func (s *Slot) Value(w Word, addr uint64) int64 {
	v := int64(s.Bits.Get(w) ^ s.Invert)
	if s.Signed {
		spare := 64 - s.Bits.Width()
		v = v << spare >> spare
	}
	v = v<<s.Shift + s.Bias
	if s.Relative {
		v += int64(addr)
	}
	return v
}

// IsZeroRegister reports whether a Register slot names RZ, URZ, PT or UPT. A Bias stops at that register.
func (s *Slot) IsZeroRegister(w Word) bool {
	return s.Zero && (s.Bits.Get(w)^s.Invert)+uint64(s.Bias) >= 1<<s.Bits.Width()-1
}

// FloatValue returns the value of a Float slot. A NaN keeps its sign and its payload.
func (s *Slot) FloatValue(w Word) float64 {
	raw := s.Bits.Get(w)
	fractionBits := s.Bits.Width() - 1 - int(s.Exponent)
	fraction := raw & (1<<fractionBits - 1)
	top := 1<<s.Exponent - 1
	exponent := int(raw>>fractionBits) & top
	var v float64
	switch exponent {
	case top:
		v = math.Float64frombits(0x7ff<<52 | fraction<<(52-fractionBits))
	case 0:
		v = math.Ldexp(float64(fraction), 1-top/2-fractionBits)
	default:
		v = math.Ldexp(float64(fraction|1<<fractionBits), exponent-top/2-fractionBits)
	}
	return math.Float64frombits(math.Float64bits(v) | raw>>(fractionBits+int(s.Exponent))<<63)
}

// AppendText appends the slot's text for the word at addr, with no regard to Omit or Addend.
func (s *Slot) AppendText(dst []byte, w Word, addr uint64) []byte {
	switch s.Kind {
	case Literal:
		return append(dst, s.Text...)
	case Choice:
		return append(dst, s.Lookup.At(w).Text...)
	case Register:
		dst = append(dst, s.Text...)
		switch {
		case !s.IsZeroRegister(w):
			return strconv.AppendInt(dst, s.Value(w, addr), 10)
		case s.Text[len(s.Text)-1] == 'P':
			return append(dst, 'T')
		}
		return append(dst, 'Z')
	case Integer:
		v := s.Value(w, addr)
		if v < 0 && (s.Signed || s.Relative) {
			dst, v = append(dst, '-'), -v
		}
		return strconv.AppendUint(append(dst, "0x"...), uint64(v), 16)
	}
	return appendFloat(dst, s.FloatValue(w), s.Quiet)
}

// appendFloat prints as nvdisasm does: C's %.20g, or %.20e from a billion up.
func appendFloat(dst []byte, v float64, quiet bool) []byte {
	switch {
	case math.IsInf(v, 0) || math.IsNaN(v):
		sign := byte('+')
		if math.Signbit(v) {
			sign = '-'
		}
		name := "SNAN"
		if math.IsInf(v, 0) {
			name = "INF"
		} else if quiet || math.Float64bits(v)&(1<<51) != 0 {
			name = "QNAN"
		}
		return append(append(dst, sign), name...)
	case v == 0 && math.Signbit(v):
		return append(dst, "-0.0"...)
	case math.Abs(v) >= 1e9:
		return strconv.AppendFloat(dst, v, 'e', 20, 64)
	}
	return strconv.AppendFloat(dst, v, 'g', 20, 64)
}

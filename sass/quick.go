package sass

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

// quickAppend returns what appends a piece that reads too many bits for a table. Plain integers, which most
// instructions have, get a shorter way than the piece's own.
func quickAppend(p *piece) func(dst []byte, w isa.Word, addr uint64) []byte {
	s := p.slot
	if !p.always || s.Kind != isa.Integer || len(s.Bits) != 1 || s.Invert != 0 || s.Bias != 0 || s.Relative || s.Omit != nil && !omitsZero(s) {
		return p.append
	}
	field, lead, signed, shift, omitted := s.Bits[0], p.lead, s.Signed, s.Shift&63, s.Omit != nil
	spare := (64 - field.Width) & 63
	return func(dst []byte, w isa.Word, _ uint64) []byte {
		v := field.Get(w)
		if v == 0 && omitted {
			return dst
		}
		if lead != "" {
			dst = append(dst, lead[0])
		}
		if extended := int64(v<<spare) >> spare; signed && extended < 0 {
			dst, v = append(dst, '-'), uint64(-extended)
		}
		return appendHex(dst, v<<shift)
	}
}

// omitsZero reports whether the slot is left out exactly when its bits are zero.
func omitsZero(s *isa.Slot) bool {
	l := s.Omit
	return len(l.Bits) == 0 && len(l.Tests) == 1 && slices.Equal(l.Tests[0].Bits, s.Bits) && slices.Equal(l.Tests[0].Values, []isa.Interval{{}}) &&
		l.Table[0].Status != isa.Omitted && l.Table[1].Status == isa.Omitted
}

// appendHex appends "0x" and the digits. It makes eight at once, since a loop's length could not be predicted.
func appendHex(dst []byte, v uint64) []byte {
	dst = append(dst, '0', 'x')
	if v>>32 != 0 {
		return binary.BigEndian.AppendUint64(appendDigits(dst, uint32(v>>32)), hexDigits(uint32(v)))
	}
	return appendDigits(dst, uint32(v))
}

func appendDigits(dst []byte, v uint32) []byte {
	zeros := bits.LeadingZeros32(v|1) / 4
	dst = binary.BigEndian.AppendUint64(dst, hexDigits(v)<<(8*zeros))
	return dst[:len(dst)-zeros]
}

// hexDigits returns a character for each nibble, in its own byte.
func hexDigits(v uint32) uint64 {
	const ones = 0x0101010101010101
	n := uint64(v)
	n = (n | n<<16) & 0x0000ffff0000ffff
	n = (n | n<<8) & 0x00ff00ff00ff00ff
	n = (n | n<<4) & 0x0f0f0f0f0f0f0f0f
	letters := (n + 6*ones) >> 4 & ones
	return n + '0'*ones + letters*('a'-'0'-10)
}

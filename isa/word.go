package isa

import (
	"encoding/binary"
	"fmt"
	"iter"
	"math/bits"
)

// WordSize is the length of an instruction in bytes.
const WordSize = 16

// A Word is a 128-bit instruction, or a mask over one. Bit 0 is the lowest bit of Lo.
type Word struct{ Lo, Hi uint64 }

// LoadWord reads the little-endian word at the start of b, which must hold WordSize bytes.
func LoadWord(b []byte) Word {
	return Word{binary.LittleEndian.Uint64(b), binary.LittleEndian.Uint64(b[8:])}
}

// AppendBytes appends w as it lies in a file.
func (w Word) AppendBytes(dst []byte) []byte {
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(dst, w.Lo), w.Hi)
}

// Bit returns the word in which only bit n is set.
func Bit(n int) Word {
	if n < 64 {
		return Word{Lo: 1 << n}
	}
	return Word{Hi: 1 << (n - 64)}
}

// And returns w & v.
func (w Word) And(v Word) Word { return Word{w.Lo & v.Lo, w.Hi & v.Hi} }

// AndNot returns w &^ v.
func (w Word) AndNot(v Word) Word { return Word{w.Lo &^ v.Lo, w.Hi &^ v.Hi} }

// Or returns w | v.
func (w Word) Or(v Word) Word { return Word{w.Lo | v.Lo, w.Hi | v.Hi} }

// Xor returns w ^ v.
func (w Word) Xor(v Word) Word { return Word{w.Lo ^ v.Lo, w.Hi ^ v.Hi} }

// Not returns ^w.
func (w Word) Not() Word { return Word{^w.Lo, ^w.Hi} }

// With returns w with the bits under mask taken from v.
func (w Word) With(mask, v Word) Word { return w.AndNot(mask).Or(v.And(mask)) }

// IsZero reports whether no bit is set.
func (w Word) IsZero() bool { return w.Lo|w.Hi == 0 }

// Has reports whether bit n is set.
func (w Word) Has(n int) bool { return !w.And(Bit(n)).IsZero() }

// Count returns the number of set bits.
func (w Word) Count() int { return bits.OnesCount64(w.Lo) + bits.OnesCount64(w.Hi) }

// Ones yields the positions of the set bits, lowest first.
func (w Word) Ones() iter.Seq[int] {
	return func(yield func(int) bool) {
		for half, rest := range [2]uint64{w.Lo, w.Hi} {
			for ; rest != 0; rest &= rest - 1 {
				if !yield(64*half + bits.TrailingZeros64(rest)) {
					return
				}
			}
		}
	}
}

// String gives 0x and 32 hex digits.
func (w Word) String() string { return fmt.Sprintf("0x%016x%016x", w.Hi, w.Lo) }

// An Opcode is bits 0-11 of a word, with bit 91 above them.
type Opcode uint16

// Opcodes is the number of distinct opcodes.
const Opcodes = 1 << 13

// Opcode returns the opcode of w.
func (w Word) Opcode() Opcode { return Opcode(w.Lo&0xfff | w.Hi>>27&1<<12) }

// Pattern returns the pattern of all words with this opcode.
func (o Opcode) Pattern() Pattern {
	return Pattern{Mask: Word{0xfff, 1 << 27}, Value: Word{uint64(o) & 0xfff, uint64(o) >> 12 & 1 << 27}}
}

// String gives 0x and four hex digits.
func (o Opcode) String() string { return fmt.Sprintf("0x%04x", uint16(o)) }

// A Pattern fixes the bits under Mask to Value.
type Pattern struct{ Mask, Value Word }

// Matches reports whether w has the fixed bits.
func (p Pattern) Matches(w Word) bool { return w.And(p.Mask) == p.Value }

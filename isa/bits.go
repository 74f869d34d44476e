package isa

import "strconv"

// A Range is Width consecutive bits from bit Start up.
type Range struct{ Start, Width uint8 }

// Get returns the value of the range, which must be at most 64 bits wide.
func (r Range) Get(w Word) uint64 {
	v := w.Hi >> (r.Start & 63)
	if r.Start < 64 {
		v = w.Lo>>r.Start | w.Hi<<(64-r.Start)
	}
	return v & (1<<r.Width - 1)
}

// Set returns w with the range holding the low bits of v.
func (r Range) Set(w Word, v uint64) Word {
	return w.AndNot(r.Mask()).Or(r.place(v & (1<<r.Width - 1)))
}

// Mask returns the word in which just the bits of the range are set.
func (r Range) Mask() Word { return r.place(1<<r.Width - 1) }

func (r Range) place(v uint64) Word {
	if r.Start >= 64 {
		return Word{Hi: v << (r.Start - 64)}
	}
	return Word{v << r.Start, v >> (64 - r.Start)}
}

// String gives "16-23", or "72" for one bit.
func (r Range) String() string {
	text := strconv.Itoa(int(r.Start))
	if r.Width > 1 {
		text += "-" + strconv.Itoa(int(r.Start)+int(r.Width)-1)
	}
	return text
}

// Bits lists the ranges that make up one value, least significant first.
type Bits []Range

// BitsOf returns the set bits of mask as ranges, lowest first.
func BitsOf(mask Word) Bits {
	var b Bits
	for n := range mask.Ones() {
		b = b.Append(n)
	}
	return b
}

// Append adds bit n as the most significant bit. Like the built-in append, it may change b.
func (b Bits) Append(n int) Bits {
	if last := len(b) - 1; last >= 0 && int(b[last].Start+b[last].Width) == n && b[last].Width < 64 {
		b[last].Width++
		return b
	}
	return append(b, Range{uint8(n), 1})
}

// Width returns the number of bits.
func (b Bits) Width() int {
	width := 0
	for _, r := range b {
		width += int(r.Width)
	}
	return width
}

// Get gathers the bits from w.
func (b Bits) Get(w Word) uint64 {
	var v uint64
	for i := len(b) - 1; i >= 0; i-- {
		v = v<<b[i].Width | b[i].Get(w)
	}
	return v
}

// Set returns w with the low bits of v spread over the ranges.
func (b Bits) Set(w Word, v uint64) Word {
	for _, r := range b {
		w = r.Set(w, v)
		v >>= r.Width
	}
	return w
}

// Mask returns the word in which just these bits are set.
func (b Bits) Mask() Word {
	var mask Word
	for _, r := range b {
		mask = mask.Or(r.Mask())
	}
	return mask
}

// String gives the ranges with commas between them: "16-23,34-81".
func (b Bits) String() string {
	text := ""
	for i, r := range b {
		if i > 0 {
			text += ","
		}
		text += r.String()
	}
	return text
}

// The scheduling fields, which lie alike in every instruction. Do not change them.
var (
	Stall        = Range{105, 4}
	Yield        = Range{109, 1} // 0 asks the warp to yield
	WriteBarrier = Range{110, 3} // 7 is none
	ReadBarrier  = Range{113, 3} // 7 is none
	WaitMask     = Range{116, 6}
	Reuse        = Range{122, 4}
	Scheduling   = Range{105, 21} // all of the above
)

// PlainScheduling is the value of [Scheduling] for a stall of one cycle with no yield, barrier, wait or reuse.
const PlainScheduling = 1 | 1<<4 | 7<<5 | 7<<8

// PM is the field that nvdisasm 12.9 prints as ?PM1 to ?PM3 from sm_86 on. Version 13 ignores it.
var PM = Range{102, 2}

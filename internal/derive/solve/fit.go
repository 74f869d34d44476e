package solve

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// An observation is the text that one number had in one sample.
type observation struct {
	*sample
	text string
}

// maxTabledBits bounds a number that follows no formula and so needs a table.
const maxTabledBits = 8

// fitNumber finds the slot that prints the observations, in which the number's bits are random.
// moving holds the bits that were seen to change it.
func fitNumber(class string, seen []observation, moving isa.Word) (isa.Slot, bool) {
	if !slices.ContainsFunc(seen, func(o observation) bool { return o.text != seen[0].text }) {
		return isa.Slot{Kind: isa.Literal, Text: seen[0].text}, true
	}
	fit := fitLinear
	if class == floatClass {
		fit = fitFloat
	}
	if slot, ok := fit(class, seen); ok {
		return slot, true
	}
	return isa.Slot{Kind: isa.Choice}, moving.Count() <= maxTabledBits
}

func prints(slot isa.Slot, seen []observation) bool {
	var buffer [40]byte
	return !slices.ContainsFunc(seen, func(o observation) bool {
		return string(slot.AppendText(buffer[:0], o.word, uint64(o.Addr))) != o.text
	})
}

// fitFloat tries every place for each format. A format may be cut short, as bfloat16 is a float's top half.
func fitFloat(_ string, seen []observation) (isa.Slot, bool) {
	for _, width := range []uint8{32, 16, 64, 20, 8} {
		for _, exponent := range []uint8{8, 5, 11, 6, 4} {
			for start := uint8(12); start+width <= isa.Scheduling.Start && exponent+1 < width && width-exponent <= 53; start++ {
				slot := isa.Slot{Kind: isa.Float, Bits: isa.Bits{{Start: start, Width: width}}, Exponent: exponent}
				for _, slot.Quiet = range []bool{false, true} {
					if prints(slot, seen) {
						return slot, true
					}
				}
			}
		}
	}
	return isa.Slot{}, false
}

// Infinity returns the bits of a Float slot's +INF. One more is a signalling NaN.
func Infinity(s *isa.Slot) uint64 {
	return allOnes(int(s.Exponent)) << (s.Bits.Width() - 1 - int(s.Exponent))
}

const maxBias = 64

// fitLinear looks for a bias, with or without the word's address, after whose subtraction each bit of the printed value
// is a copy of one bit of the word.
func fitLinear(class string, seen []observation) (isa.Slot, bool) {
	slot := isa.Slot{Kind: isa.Register, Text: class}
	if class == integerClass {
		slot = isa.Slot{Kind: isa.Integer}
	}
	var numbered []observation
	var values []uint64
	for _, o := range seen {
		digits, negative := strings.CutPrefix(strings.TrimPrefix(o.text, slot.Text), "-")
		if v, err := strconv.ParseUint(digits, 0, 64); err == nil && len(values) < 64 {
			if negative {
				v = -v
			}
			numbered, values = append(numbered, o), append(values, v)
		}
	}
	var wordBits [128]uint64 // for each bit of the word, its value in each observation
	for i, o := range numbered {
		for n := range o.word.Ones() {
			wordBits[n] |= 1 << i
		}
	}
	for slot.Bias = 0; slot.Bias <= maxBias; slot.Bias++ {
		for _, slot.Relative = range []bool{false, true} {
			var valueBits [64]uint64
			for i, v := range values {
				if v -= uint64(slot.Bias); slot.Relative {
					v -= uint64(numbered[i].Addr)
				}
				for n := range valueBits {
					valueBits[n] |= v >> n & 1 << i
				}
			}
			if traced, ok := traceBits(slot, valueBits[:], &wordBits, allOnes(len(values))); ok {
				if settled, ok := settleFlags(traced, seen); ok {
					return settled, true
				}
			}
		}
	}
	return slot, false
}

// traceBits finds the bit of the word behind each bit of the value.
func traceBits(slot isa.Slot, valueBits []uint64, wordBits *[128]uint64, all uint64) (isa.Slot, bool) {
	for len(valueBits) > 1 && valueBits[0] == 0 {
		valueBits, slot.Shift = valueBits[1:], slot.Shift+1
	}
	top := len(valueBits) - 1
	for top > 0 && valueBits[top-1] == valueBits[top] {
		top--
	}
	if slot.Signed = valueBits[top] != 0; slot.Signed {
		top++
	}
	for i, wanted := range valueBits[:top] {
		source := slices.Index(wordBits[:], wanted)
		if source < 0 {
			source, slot.Invert = slices.Index(wordBits[:], wanted^all), slot.Invert|1<<i
		}
		if source < 0 || wanted == 0 || wanted == all || slot.Bits.Mask().Has(source) {
			return slot, false
		}
		slot.Bits = slot.Bits.Append(source)
	}
	return slot, top > 0
}

// settleFlags decides what the bits cannot show: whether all ones is the zero register, and a 64-bit value's sign.
func settleFlags(slot isa.Slot, seen []observation) (isa.Slot, bool) {
	if slot.Zero = slot.Kind == isa.Register; prints(slot, seen) {
		return slot, true
	}
	slot.Zero, slot.Signed = false, false
	return slot, prints(slot, seen)
}

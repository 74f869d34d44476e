package sass

import (
	"math/bits"

	"github.com/sassatlas/sassatlas/isa"
)

// A gather makes a table index of a few runs of a word's bits, with no loop and no branch.
type gather [3]struct {
	mask   uint16 // of the run's place in the index
	half   uint8  // 0 for the word's low half, 1 for the high one
	rotate uint8
}

// newGather fails if the mask has more than maxBits bits, or too many runs.
func newGather(mask isa.Word, maxBits int) (g gather, ok bool) {
	if mask.Count() > maxBits {
		return g, false
	}
	runs, place := 0, 0
	for half, rest := range [2]uint64{mask.Lo, mask.Hi} {
		for ; rest != 0; runs++ {
			if runs == len(g) {
				return g, false
			}
			start := bits.TrailingZeros64(rest)
			width := bits.TrailingZeros64(^(rest >> start))
			g[runs].mask, g[runs].half, g[runs].rotate = (1<<width-1)<<place, uint8(half), uint8(place-start)&63
			rest, place = rest&^((1<<width-1)<<start), place+width
		}
	}
	return g, true
}

func (g *gather) index(w *[2]uint64) uint64 {
	return bits.RotateLeft64(w[g[0].half&1], int(g[0].rotate))&uint64(g[0].mask) |
		bits.RotateLeft64(w[g[1].half&1], int(g[1].rotate))&uint64(g[1].mask) |
		bits.RotateLeft64(w[g[2].half&1], int(g[2].rotate))&uint64(g[2].mask)
}

// tabulate returns what a function of the bits under mask gives for each of their values, in the order of a gather.
func tabulate[T any](mask isa.Word, of func(isa.Word) T) []T {
	table := make([]T, 1<<mask.Count())
	var w isa.Word
	for i := range table {
		table[i] = of(w)
		// The next value: count up, with the carry running through the bits outside the mask.
		lo, carry := bits.Add64(w.Lo|^mask.Lo, 1, 0)
		w = isa.Word{Lo: lo, Hi: (w.Hi | ^mask.Hi) + carry}.And(mask)
	}
	return table
}

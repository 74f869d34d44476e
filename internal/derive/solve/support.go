package solve

import (
	"math/bits"

	"github.com/sassatlas/sassatlas/isa"
)

// A point is the value of a function at one index of a lookup. Values are above zero.
type point struct{ index, value int }

// support returns, as a mask, a small subset of count inputs that still decides the value of every point. It keeps the
// needed ones. It drops the last inputs first, so a table depends on bits where it could also depend on tests.
func support(points []point, count int, needed uint32) uint32 {
	inputs := uint32(1)<<count - 1
	for input := count - 1; input >= 0; input-- {
		if fewer := inputs &^ (1 << input); needed&^fewer == 0 && decides(fewer, points) {
			inputs = fewer
		}
	}
	return inputs
}

func decides(inputs uint32, points []point) bool {
	seen := make(map[int]int, min(len(points), 1<<bits.OnesCount32(inputs)))
	for _, p := range points {
		if earlier := seen[p.index&int(inputs)]; earlier != 0 && earlier != p.value {
			return false
		}
		seen[p.index&int(inputs)] = p.value
	}
	return true
}

// project keeps some of a lookup's inputs. It returns them, and the way from an old index to a new one.
func project(l *isa.Lookup, inputs uint32) (*isa.Lookup, func(index int) int) {
	var kept isa.Word
	narrow := &isa.Lookup{Table: make(isa.Table, 1<<bits.OnesCount32(inputs))}
	input := 0
	for n := range l.Bits.Mask().Ones() {
		if inputs>>input&1 != 0 {
			kept = kept.Or(isa.Bit(n))
		}
		input++
	}
	for i, t := range l.Tests {
		if inputs>>(input+i)&1 != 0 {
			narrow.Tests = append(narrow.Tests, t)
		}
	}
	narrow.Bits = isa.BitsOf(kept)
	gather := isa.BitsOf(isa.Word{Lo: uint64(inputs)})
	return narrow, func(index int) int { return int(gather.Get(isa.Word{Lo: uint64(index)})) }
}

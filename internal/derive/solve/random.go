package solve

import (
	"math/rand/v2"

	"github.com/sassatlas/sassatlas/isa"
)

// usualFields are where registers, predicates and numbers tend to lie. They only steer random words towards values
// that chance seldom gives, such as RZ; no field is taken from here.
var usualFields = []isa.Range{
	{Start: 12, Width: 3}, {Start: 16, Width: 8}, {Start: 24, Width: 8}, {Start: 32, Width: 32}, {Start: 40, Width: 24},
	{Start: 32, Width: 8}, {Start: 64, Width: 8}, {Start: 72, Width: 4}, {Start: 81, Width: 3}, {Start: 84, Width: 3},
	{Start: 87, Width: 3},
}

// RandomWord returns a word of the opcode with dense or sparse bits, some special values, and scheduling that is
// mostly legal.
func RandomWord(r *rand.Rand, code isa.Opcode) isa.Word {
	w := noise(r)
	for range r.IntN(4) {
		w = w.And(noise(r))
	}
	for _, field := range usualFields {
		if r.IntN(5) == 0 {
			w = field.Set(w, specialValue(r, int(field.Width)))
		}
	}
	if r.IntN(16) != 0 {
		w = isa.Reuse.Set(isa.Stall.Set(w, 1+r.Uint64N(11)), 0)
	}
	for _, barrier := range []isa.Range{isa.WriteBarrier, isa.ReadBarrier} {
		if r.IntN(8) != 0 {
			w = w.Or(barrier.Mask())
		}
	}
	own := code.Pattern()
	return w.With(own.Mask, own.Value)
}

func noise(r *rand.Rand) isa.Word { return isa.Word{Lo: r.Uint64(), Hi: r.Uint64()} }

// specialValue picks among the values that printers treat apart: mostly all ones for a register, and zero, one or
// a power of two for a number.
func specialValue(r *rand.Rand, width int) uint64 {
	switch pick := r.IntN(8); {
	case pick == 0 || pick < 6 && width <= 8:
		return allOnes(width)
	case pick < 3 || pick == 6 && width <= 8:
		return 0
	case pick < 5:
		return 1
	}
	return 1 << r.IntN(width)
}

func allOnes(width int) uint64 { return 1<<width - 1 }

// randomWord returns a word that is most likely in the variant's form: nearly every group has a valid cell's inputs,
// and the other bits are random.
func (v *variant) randomWord(r *rand.Rand) isa.Word {
	w := RandomWord(r, v.base.Opcode())
	odds := []int{2, 2, 4, 16}[r.IntN(4)]
	for _, f := range v.fields {
		if f != v.stall && r.IntN(odds) == 0 {
			w = f.bits.Set(w, specialValue(r, f.bits.Width()))
		}
	}
	for _, g := range v.groups {
		if r.IntN(4*len(v.groups)) == 0 {
			continue
		}
		// Half the time the flags are mostly clear, as in compiled code, where aliases apply.
		member := g.members[r.IntN(len(g.members))].word
		for range 3 * (odds / 2 % 2) {
			if other := g.members[r.IntN(len(g.members))].word; other.And(g.bits).Count() < member.And(g.bits).Count() {
				member = other
			}
		}
		w = w.With(g.bits, member)
		for _, f := range g.fields {
			if class := f.classOf(f.bits.Get(member)); class != nil {
				w = f.bits.Set(w, class[r.IntN(len(class))])
			}
		}
	}
	return w
}

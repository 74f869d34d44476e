package solve

import (
	"math/bits"
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

// A rule of more inputs than this is cut into smaller ones where that is possible.
const maxPlainRuleInputs = 7

// restrict keeps the group's invalid cells out of the form. Bits that are alike in all valid cells become fixed, and
// rules exclude whatever those and the slots' tables still let in.
func (v *variant) restrict(f *isa.Form, g *group) {
	all, first := g.lookup(), g.members[0]
	fixed := g.bits.AndNot(v.numberMask())
	for _, c := range g.members {
		fixed = fixed.AndNot(c.word.Xor(first.word))
	}
	var sieves []sieve
	for _, l := range f.Lookups() {
		fixed = fixed.AndNot(l.Mask())
		if p := v.phrases[l]; p != nil && p.group == g {
			sieves = append(sieves, g.sieve(p.inputs))
		}
	}
	f.Fixed = isa.Pattern{Mask: f.Fixed.Mask.Or(fixed), Value: f.Fixed.Value.With(fixed, first.word)}
	sieves = append(sieves, g.sieve(uint32(all.Bits.Get(fixed))))

	var barred []int
	for index := range 1 << all.Inputs() {
		if slices.ContainsFunc(sieves, func(s sieve) bool { return s.stops(index) }) {
			continue
		}
		if _, exists := wordAt(all, v.base, index); exists && g.status(index) != isa.Valid {
			barred = append(barred, index)
		}
	}
	for _, inputs := range g.ruleInputs(barred) {
		rule, narrow := project(all, inputs)
		stopping := g.sieve(inputs)
		for _, index := range barred {
			if e := &rule.Table[narrow(index)]; stopping.stops(index) {
				e.Status = max(e.Status, g.status(index))
			}
		}
		f.Rules = append(f.Rules, rule)
	}
}

func (g *group) status(index int) isa.Status {
	if c := g.cells[index]; c != nil {
		return c.status
	}
	return isa.Rejected
}

// A sieve is what a table on some of a group's inputs can exclude: the indexes in which those inputs have values that
// no valid cell has.
type sieve struct {
	inputs int
	passes []bool
}

func (g *group) sieve(inputs uint32) sieve {
	s := sieve{int(inputs), make([]bool, inputs+1)}
	for _, c := range g.members {
		s.passes[c.index&s.inputs] = true
	}
	return s
}

func (s sieve) stops(index int) bool { return !s.passes[index&s.inputs] }

// ruleInputs chooses the inputs of each rule, so that the rules together exclude the barred indexes.
func (g *group) ruleInputs(barred []int) []uint32 {
	if len(barred) == 0 {
		return nil
	}
	whole := uint32(1)<<g.lookup().Inputs() - 1
	for input := bits.Len32(whole) - 1; input >= 0; input-- {
		fewer := g.sieve(whole &^ (1 << input))
		if !slices.ContainsFunc(barred, func(index int) bool { return !fewer.stops(index) }) {
			whole = uint32(fewer.inputs)
		}
	}
	if bits.OnesCount32(whole) <= maxPlainRuleInputs {
		return []uint32{whole}
	}
	var parts []uint32
	size := 0
	for open := slices.Clone(barred); len(open) > 0; {
		part := g.reason(open[0], whole)
		open = slices.DeleteFunc(open, g.sieve(part).stops)
		parts = append(slices.DeleteFunc(parts, func(other uint32) bool { return other&^part == 0 }), part)
	}
	for _, part := range parts {
		size += 1 << bits.OnesCount32(part)
	}
	if 2*size > 1<<bits.OnesCount32(whole) {
		return []uint32{whole}
	}
	return parts
}

// reason returns a few of the inputs that are enough to tell the index from every valid cell.
func (g *group) reason(index int, inputs uint32) uint32 {
	for input := bits.Len32(inputs) - 1; input >= 0; input-- {
		fewer := inputs &^ (1 << input)
		if !slices.ContainsFunc(g.members, func(c *cell) bool { return (c.index^index)&int(fewer) == 0 }) {
			inputs = fewer
		}
	}
	return inputs
}

package solve

import (
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

// A mismatch is a wrongly predicted sample with its cause.
type mismatch struct {
	*sample
	variant *variant
	shrunk  isa.Word // the word nearest the variant's base that is still predicted wrongly
}

// explain shrinks the sample towards each suspect's base, and blames the suspect with the simplest cause.
func (o *opcode) explain(wait waiter, m *mismatch) {
	var tries []*mismatch
	for _, v := range o.suspects(m.sample) {
		tries = append(tries, &mismatch{sample: m.sample, variant: v, shrunk: m.word})
	}
	together(wait, tries, o.shrink)
	*m = *slices.MinFunc(tries, func(a, b *mismatch) int { return a.cost() - b.cost() })
	var questions []isa.Word
	for _, f := range m.fields() {
		for _, value := range m.trialValues(f) {
			w := f.bits.Set(m.shrunk, value)
			questions = append(questions, w, m.ordinary(f, w))
		}
	}
	o.ask(wait, questions)
}

// units splits the bits in which the shrunk word differs from the base into those that are reset together: each
// number, each group, and each other bit.
func (m *mismatch) units() []isa.Word {
	var units []isa.Word
	rest := m.shrunk.Xor(m.variant.base)
	take := func(mask isa.Word) {
		if mask = mask.And(rest); !mask.IsZero() {
			units, rest = append(units, mask), rest.AndNot(mask)
		}
	}
	for _, f := range m.variant.fields {
		take(f.bits.Mask())
	}
	for _, g := range m.variant.groups {
		take(g.bits)
	}
	for n := range rest.Ones() {
		take(isa.Bit(n))
	}
	return units
}

// fields returns the fields that are part of the cause.
func (m *mismatch) fields() []*field {
	return slices.DeleteFunc(slices.Clone(m.variant.fields), func(f *field) bool {
		return f.bits.Get(m.shrunk) == f.bits.Get(m.variant.base)
	})
}

func (m *mismatch) cost() int { return len(m.units()) + 4*len(m.fields()) }

// shrink resets units to the base for as long as the prediction stays wrong. It first resets each unit alone, to see
// which the mismatch does not need. Then it resets the first one of those, the first two, and so on.
func (o *opcode) shrink(wait waiter, m *mismatch) {
	base := m.variant.base
	stillWrong := func(s *sample) bool { return !o.predicts(s) && slices.Contains(o.suspects(s), m.variant) }
	for {
		units := m.units()
		var alone, runs []isa.Word
		for _, unit := range units {
			alone = append(alone, m.shrunk.With(unit, base))
		}
		run := m.shrunk
		for i, s := range o.ask(wait, alone) {
			if stillWrong(s) {
				run = run.With(units[i], base)
				runs = append(runs, run)
			}
		}
		if len(runs) == 0 {
			return
		}
		// All of them can usually go, so the next pass's words for that case are asked now, which saves a round.
		hoped := &mismatch{variant: m.variant, shrunk: run}
		questions := slices.Clone(runs)
		for _, unit := range hoped.units() {
			questions = append(questions, run.With(unit, base))
		}
		for _, s := range o.ask(wait, questions)[:len(runs)] {
			if stillWrong(s) {
				m.shrunk = s.word
			}
		}
	}
}

// trialValues returns the values of a field to compare in the mismatch's context.
func (m *mismatch) trialValues(f *field) []uint64 {
	width, value := f.bits.Width(), f.bits.Get(m.shrunk)
	values := append(slices.Concat(f.classes...), value)
	switch {
	case value == 0 || value == allOnes(width) || len(f.classOf(value)) == 1:
	case width <= 8:
		return allValues(width)
	default:
		values = append(values, 0, allOnes(width))
		for n := range width {
			values = append(values, 1<<n, f.bits.Get(m.variant.base)^1<<n)
		}
	}
	return values
}

// ordinary returns w with the field's value as in the base. Bits of it that a group holds singly, such as a sign, stay.
func (m *mismatch) ordinary(f *field, w isa.Word) isa.Word {
	mask := f.bits.Mask()
	for _, g := range m.variant.groups {
		mask = mask.AndNot(g.bits)
	}
	return w.With(mask, m.variant.base)
}

// mend changes the variant so that its tables can hold the mismatch, and reports whether anything changed.
func (o *opcode) mend(m *mismatch) bool {
	v := m.variant
	bits := m.shrunk.Xor(v.base)
	fields := m.fields()
	before := v.describeGroups()
	unexplored := slices.ContainsFunc(v.groups, func(g *group) bool { return g.cells != nil && g.sparse() && g.cells[g.lookup().Index(m.shrunk)] == nil })
	var oldClasses [][][]uint64
	for _, f := range fields {
		oldClasses = append(oldClasses, f.classes)
		bits = bits.AndNot(f.bits.Mask()).Or(o.refineField(m, f))
	}
	if !v.join(bits, fields) {
		for i, f := range fields {
			f.classes = oldClasses[i]
		}
	}
	return unexplored || v.describeGroups() != before
}

// describeGroups changes whenever an input is added or two groups become one.
func (v *variant) describeGroups() (summary [2]int) {
	for _, g := range v.groups {
		summary[0] += g.bits.Count()
		for _, f := range g.fields {
			summary[0] += len(f.classes) + len(slices.Concat(f.classes...))
		}
	}
	summary[1] = len(v.groups)
	return summary
}

// refineField finds what it is about the field's value that matters: single bits of a wide field, such as its sign,
// which it returns, or else classes of values, which it adds to the field.
func (o *opcode) refineField(m *mismatch, f *field) (bits isa.Word) {
	v := m.variant
	behaviour := func(value uint64) (string, bool) {
		w := f.bits.Set(m.shrunk, value)
		ordinary := m.ordinary(f, w)
		if o.byWord[w] == nil || o.byWord[ordinary] == nil {
			return "unasked", false
		}
		got := o.signature(v, w)
		return got, got != o.signature(v, ordinary)
	}
	if width := f.bits.Width(); width > 8 {
		for n := range width {
			if _, special := behaviour(f.bits.Get(v.base) ^ 1<<n); special {
				bits = bits.Or(f.bits.Set(isa.Word{}, 1<<n))
			}
		}
	}
	if bits.IsZero() {
		f.split(m.trialValues(f), behaviour)
	}
	return bits
}

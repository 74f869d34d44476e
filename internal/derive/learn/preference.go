package learn

import (
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

// A preference is the compiler's choice among entries of a table that print alike. It holds wherever that table is
// used: [UR4] is RZ.64 plus UR4, not RZ.U32 plus UR4, in loads, stores and atomics alike.
type preference struct {
	table isa.Table
	bits  uint64
}

func preferences(witnesses []member) []preference {
	var all []preference
	for _, w := range witnesses {
		for s := range w.Slots() {
			if s.Kind != isa.Choice || s.Mask().And(w.Compiled.Fill).IsZero() {
				continue
			}
			if !slices.ContainsFunc(all, func(p preference) bool { return slices.Equal(p.table, s.Lookup.Table) }) {
				all = append(all, preference{s.Lookup.Table, s.Lookup.Bits.Get(w.Compiled.Fill)})
			}
		}
	}
	return all
}

// addPreferences puts into a form's fill each preference that its own words do not contradict.
func (e *evidence) addPreferences(f *isa.Form, shapes []*shape) {
	for s := range f.Slots() {
		for _, p := range e.preferences {
			if s.Kind != isa.Choice || !slices.Equal(p.table, s.Lookup.Table) {
				continue
			}
			fill := s.Lookup.Bits.Set(f.Compiled.Fill, p.bits)
			before, _ := try(f, f.Compiled.Fill, shapes)
			if after, _ := try(f, fill, shapes); after >= before {
				f.Compiled.Fill = fill
			}
		}
	}
}

package solve

import (
	"math/bits"
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

const maxWidenedInputs = 6

// widen adds to a table each bit of the group that is in no table, but changes with that table's entry. A field
// whose legal values are 1 and 2 is two bits wide, although either bit tells them apart.
func (v *variant) widen(f *isa.Form, g *group) {
	var tables []*isa.Lookup
	used := v.numberMask().Or(isa.Scheduling.Mask())
	for _, l := range f.Lookups() {
		used = used.Or(l.Bits.Mask())
		if p := v.phrases[l]; p != nil && p.group == g {
			tables = append(tables, l)
		}
	}
	for input, n := range slices.Collect(g.bits.Ones()) {
		if used.Has(n) {
			continue
		}
		var points []point
		for _, c := range g.members {
			points = append(points, point{c.index, 1 + c.index>>input&1})
		}
		owners := slices.DeleteFunc(slices.Clone(tables), func(l *isa.Lookup) bool {
			return bits.OnesCount32(v.phrases[l].inputs) >= maxWidenedInputs || !decides(v.phrases[l].inputs, points)
		})
		if len(owners) == 0 || decides(0, points) {
			continue
		}
		owner := owners[max(0, slices.IndexFunc(owners, func(l *isa.Lookup) bool { return l.Bits.Mask().Has(n-1) || l.Bits.Mask().Has(n+1) }))]
		v.phrases[owner].inputs |= 1 << input
		*owner = *v.phrases[owner].table()
	}
}

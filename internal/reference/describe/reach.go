package describe

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
)

// A reach tells which indexes of a form's lookups a word can have. What no word can reach need not be described,
// which keeps conditions short.
type reach struct {
	form   *isa.Form
	limits []*isa.Lookup // the lookups with illegal entries: those of fields, then the rest
	space  *wordset.Space
}

func newReach(f *isa.Form) *reach {
	r := &reach{form: f, space: wordset.NewSpace()}
	var others []*isa.Lookup
	for _, l := range f.Lookups() {
		switch {
		case !l.Restricts():
		case len(texts(l.Table)) > 0:
			r.limits = append(r.limits, l)
		default:
			others = append(others, l)
		}
	}
	r.limits = append(r.limits, others...)
	return r
}

// earlier returns the limits that are described before l is.
func (r *reach) earlier(l *isa.Lookup) []*isa.Lookup {
	return r.limits[:max(0, slices.Index(r.limits, l))]
}

// indexes marks the indexes of l that are had by words that keep to the given limits, l itself aside.
func (r *reach) indexes(l *isa.Lookup, limits []*isa.Lookup) []bool {
	set, mask, joined := wordset.All, l.Mask(), map[*isa.Lookup]bool{l: true}
	for grown := true; grown; {
		grown = false
		for _, other := range limits {
			if !joined[other] && !other.Mask().And(mask).IsZero() {
				set, mask = r.space.And(set, r.space.Legal(other)), mask.Or(other.Mask())
				joined[other], grown = true, true
			}
		}
	}
	fixed := r.form.Fixed
	set = r.space.And(set, r.space.Pattern(isa.Pattern{Mask: fixed.Mask.And(mask), Value: fixed.Value.And(mask)}))
	if set == wordset.All {
		return slices.Repeat([]bool{true}, len(l.Table))
	}
	reached := make([]bool, len(l.Table))
	for _, index := range r.space.Indexes(l, set) {
		reached[index] = true
	}
	return reached
}

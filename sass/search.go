package sass

import (
	"math/bits"

	"github.com/sassatlas/sassatlas/isa"
)

const (
	searchBudget = 1 << 18 // words tried for one reading of a line; the largest table has as many entries
	narrowField  = 8       // the widest tested field whose every value is tried
)

// search changes bits of w that are not known until it meets the wanted conditions and the form's checks. It keeps
// higher bits in preference to lower ones, and so the scheduling first. If it fails, it returns the bits to blame.
func (m *matcher) search(w, known isa.Word) (found, conflict isa.Word, ok bool) {
	l := m.violated(w)
	if l == nil {
		return w, isa.Word{}, true
	}
	open := l.Mask().AndNot(known)
	if m.budget--; open.IsZero() || m.budget < 0 {
		return w, l.Mask(), false
	}
	top := isa.Bit(highest(open))
	changed, values := top, []isa.Word{w, w.Xor(top)}
	for _, test := range l.Tests {
		if mask := test.Bits.Mask(); test.Bits.Width() > narrowField && top.AndNot(mask).IsZero() {
			changed, values = mask.And(open), edges(l, mask, w)
		}
	}
	for _, value := range values {
		found, blamed, ok := m.search(w.With(changed, value), known.Or(changed))
		if ok || blamed.And(changed).IsZero() { // then no other value would help
			return found, blamed, ok
		}
		conflict = conflict.Or(blamed)
	}
	return w, conflict, false
}

// violated returns a lookup that does not give what it should, or nil.
func (m *matcher) violated(w isa.Word) *isa.Lookup {
	for _, c := range m.wanted {
		if !c.holds(w) {
			return c.lookup
		}
	}
	if m.form.allows(w) {
		return nil
	}
	for _, l := range m.form.checks {
		if !l.At(w).Status.Legal() {
			return l
		}
	}
	return nil
}

// edges returns w, and words with each value of a field at which one of the lookup's tests changes.
func edges(l *isa.Lookup, field, w isa.Word) []isa.Word {
	values := []isa.Word{w}
	for _, test := range l.Tests {
		if test.Bits.Mask() == field {
			for _, in := range test.Values {
				values = append(values, test.Bits.Set(w, in.Min), test.Bits.Set(w, in.Max+1), test.Bits.Set(w, in.Min-1))
			}
		}
	}
	return values
}

func highest(w isa.Word) int {
	if w.Hi != 0 {
		return 63 + bits.Len64(w.Hi)
	}
	return bits.Len64(w.Lo) - 1
}

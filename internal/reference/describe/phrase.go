package describe

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// String gives words such as "Ra is RZ, or Rb is RZ and Rc is not RZ". It is empty if the condition always holds.
func (c condition) String() string {
	var whole, operands, scheduling []string
	for _, t := range c {
		isScheduling := func(c choice) bool { return c.field.Kind == Scheduling }
		whole = appendNew(whole, t.String())
		operands = appendNew(operands, slices.DeleteFunc(slices.Clone(t), isScheduling).String())
		scheduling = appendNew(scheduling, slices.DeleteFunc(slices.Clone(t), func(c choice) bool { return !isScheduling(c) }).String())
	}
	// What all terms ask of the scheduling fields is said once.
	if len(operands) > 1 && len(operands)*len(scheduling) == len(whole) && !slices.Contains(operands, "") && !slices.Contains(scheduling, "") {
		return anyOf(operands) + "; in each case only if " + anyOf(scheduling)
	}
	return anyOf(whole)
}

func anyOf(terms []string) string {
	if slices.ContainsFunc(terms, func(t string) bool { return strings.Contains(t, " and ") || strings.Contains(t, " or ") }) {
		return strings.Join(terms, "; or ")
	}
	return strings.Join(terms, " or ")
}

func (t term) String() string {
	var parts []string
	for _, c := range t {
		if !c.isFree() {
			parts = append(parts, c.String())
		}
	}
	return strings.Join(parts, " and ")
}

// String says whichever is shorter: what the input is, or what it is not.
func (c choice) String() string {
	if c.field.token != "" && !c.tested {
		return c.field.Name + []string{" is clear", " is set"}[c.chosen[0]]
	}
	subject, spell := c.field.Name, c.asPatterns
	switch whole := slices.Equal(c.bits, c.field.Bits.Bits); {
	case slices.Equal(c.bits, isa.Bits{isa.Yield}): // "yield is 1" would suggest that it yields
		subject = "the yield bit"
	case c.hasNames():
		spell = c.asNames
	case whole && (c.tested || c.field.slot != nil && c.field.slot.IsNumber()):
		spell = c.asNumbers
	case c.tested:
		subject, spell = bitsPhrase(c.bits), c.asNumbers
	case c.field.Kind == Fixed || c.field.Kind == Opcode || c.field.Bits.Width() > 8:
		subject = bitsPhrase(c.bits)
	}
	is, isNot := spell(true), spell(false)
	length := func(items []string) int { return len(strings.Fields(list(items, "or"))) }
	if len(isNot) > 0 && length(isNot) < length(is) {
		return subject + " is not " + list(isNot, "or")
	}
	return subject + " is " + list(is, "or")
}

func bitsPhrase(b isa.Bits) string {
	if b.Width() == 1 {
		return "bit " + b.String()
	}
	return "the value of bits " + b.String()
}

// has reports whether the choice holds when its whole field has a value.
func (c choice) has(fieldValue int) bool {
	return slices.Contains(c.chosen, int(c.bits.Get(c.field.Bits.Set(isa.Word{}, uint64(fieldValue)))))
}

// hasNames reports whether the field's own texts can tell the chosen values from the others.
func (c choice) hasNames() bool {
	l := c.field.lookup
	if c.tested || l == nil || l.Inputs() != c.field.Bits.Width() {
		return false
	}
	chosen, others := c.asNames(true), c.asNames(false)
	return len(chosen) > 0 && !slices.ContainsFunc(chosen, func(name string) bool { return slices.Contains(others, name) })
}

func (c choice) asNames(chosen bool) []string {
	var names []string
	for value, e := range c.field.lookup.Table {
		if e.Status.Legal() && c.has(value) == chosen {
			names = appendNew(names, cmp.Or(e.Text, "absent"))
		}
	}
	return names
}

// asPatterns spells the whole field if it is the subject, and otherwise just the input's bits.
func (c choice) asPatterns(chosen bool) []string {
	width, has := c.field.Bits.Width(), c.has
	if c.field.Kind == Fixed || c.field.Kind == Opcode || width > 8 {
		width, has = c.bits.Width(), func(value int) bool { return slices.Contains(c.chosen, value) }
	}
	all := patterns(width, func(value int) verdict { return verdictOf(has(value) == chosen) })
	for i := range all {
		if width > 1 {
			all[i] = "0b" + all[i]
		}
	}
	return all
}

func (c choice) asNumbers(chosen bool) []string {
	spell, steady := func(v uint64) string { return fmt.Sprintf("%#x", v) }, true
	if s := c.field.slot; s != nil && s.IsNumber() && slices.Equal(c.bits, s.Bits) && !s.Relative && s.Kind != isa.Float {
		spell = func(v uint64) string { return string(s.AppendText(nil, s.Bits.Set(isa.Word{}, v), 0)) }
		steady = s.Invert == 0
	} else if c.field.Kind == Scheduling {
		spell = func(v uint64) string { return strconv.FormatUint(v, 10) }
	}
	var powers uint64
	values := c.values(chosen)
	for _, in := range values {
		if in.Max-in.Min < 2 && bits.OnesCount64(in.Min) == 1 && bits.OnesCount64(in.Max) == 1 {
			powers |= in.Min | in.Max
		}
	}
	var items []string
	for _, in := range values {
		switch {
		case bits.OnesCount64(powers) > 4 && in.Min&powers != 0 && in.Max&powers != 0 && in.Max-in.Min < 2:
		case in.Min == in.Max:
			items = append(items, spell(in.Min))
		case in.Min+1 == in.Max:
			items = append(items, spell(in.Min), spell(in.Max))
		case steady:
			items = append(items, spell(in.Min)+" to "+spell(in.Max))
		default:
			items = append(items, spell(in.Max)+" to "+spell(in.Min))
		}
	}
	if bits.OnesCount64(powers) > 4 {
		items = append(items, powersPhrase(powers, spell))
	}
	return items
}

// powersPhrase describes the powers of two that are set in a mask.
func powersPhrase(powers uint64, spell func(uint64) string) string {
	low, high := bits.TrailingZeros64(powers), bits.Len64(powers)-1
	var gaps []string
	for n := low; n < high; n++ {
		if powers>>n&1 == 0 {
			gaps = append(gaps, spell(1<<n))
		}
	}
	text := fmt.Sprintf("a power of two from %s to %s", spell(1<<low), spell(1<<high))
	if gaps != nil {
		text += " (but not " + list(gaps, "or") + ")"
	}
	return text
}

func compareIntervals(a, b isa.Interval) int { return cmp.Compare(a.Min, b.Min) }

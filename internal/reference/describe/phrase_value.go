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

// The ways to spell the values that a choice has: as bits, as the texts that they print, and as numbers.

// asBits words a choice bit by bit, as in "reuse bit 123 or 124 is set".
func (c choice) asBits() string {
	numbers, noun := positions(c.bits), "bit"
	if c.field.Kind == Scheduling || c.field.lookup != nil && !conjunction.MatchString(c.field.Name) {
		noun = c.field.Name + " bit"
	}
	var single [2][]string // by its state, each bit that suffices alone
	var cases []string
	isChosen := func(value int) verdict { return verdictOf(slices.Contains(c.chosen, value)) }
	for _, pattern := range patterns(len(numbers), isChosen) {
		var byState [2][]string
		for i, n := range numbers {
			if digit := pattern[len(pattern)-1-i]; digit != '*' {
				byState[digit-'0'] = append(byState[digit-'0'], strconv.Itoa(n))
			}
		}
		if len(byState[0])+len(byState[1]) == 1 {
			single[0], single[1] = append(single[0], byState[0]...), append(single[1], byState[1]...)
		} else {
			cases = append(cases, strings.Join(bitStates(noun, byState, "and"), " and "))
		}
	}
	slices.Sort(single[0])
	slices.Sort(single[1])
	if cases = append(bitStates(noun, single, "or"), cases...); len(cases) > 1 {
		return "either " + strings.Join(cases, ", or ")
	}
	return cases[0]
}

// bitStates gives "bits 3 and 4 are set" and "bit 5 is clear", for the states that have any bits.
func bitStates(noun string, byState [2][]string, conjunction string) []string {
	var parts []string
	for _, state := range []int{1, 0} {
		numbers, word := byState[state], []string{"clear", "set"}[state]
		if len(numbers) > 1 && conjunction == "and" {
			parts = append(parts, fmt.Sprintf("%ss %s are %s", noun, list(numbers, "and"), word))
		} else if numbers != nil {
			parts = append(parts, fmt.Sprintf("%s %s is %s", noun, list(numbers, "or"), word))
		}
	}
	return parts
}

// hasNames reports whether the field's own texts can tell the chosen values from the others.
func (c choice) hasNames() bool {
	if c.tested || c.field.lookup == nil {
		return false
	}
	chosen, others := c.asNames(true), c.asNames(false)
	isShared := func(name string) bool { return slices.Contains(others, name) }
	return len(chosen) > 0 && !slices.ContainsFunc(chosen, isShared)
}

// absent names the value of a field that prints nothing.
const absent = "absent"

// asNames lists all that the field can print for the chosen values, or for the others.
func (c choice) asNames(chosen bool) []string {
	l := c.field.lookup
	var names []string
	for index, e := range l.Table {
		value := int(c.bits.Get(l.Bits.Set(isa.Word{}, uint64(index)&(1<<l.Bits.Width()-1))))
		if e.Status.Legal() && slices.Contains(c.chosen, value) == chosen {
			names = appendNew(names, cmp.Or(e.Text, absent))
		}
	}
	return names
}

func (c choice) asNumbers(chosen bool) []string {
	spell, steady := func(v uint64) string { return fmt.Sprintf("%#x", v) }, true
	s := c.field.slot
	if s != nil && s.IsNumber() && slices.Equal(c.bits, s.Bits) && !s.Relative && s.Kind != isa.Float {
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

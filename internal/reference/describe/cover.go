package describe

import (
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

// An input is a part of a lookup's index that one field decides: some of its bits, or the tests on them.
type input struct {
	field  *Field
	bits   isa.Bits
	tested bool
	cases  []inputCase
}

// An inputCase is a set of an input's values that the lookup cannot tell apart.
type inputCase struct {
	index  int // its share of the lookup's index
	values []isa.Interval
}

// inputs splits a lookup's index by field.
func (f *Form) inputs(l *isa.Lookup) []*input {
	var inputs []*input
	weights := map[*input][]int{}
	for i, n := range positions(l.Bits) {
		at := slices.IndexFunc(inputs, func(in *input) bool { return in.field == f.owner[n] })
		if at < 0 {
			at, inputs = len(inputs), append(inputs, &input{field: f.owner[n]})
		}
		inputs[at].bits = inputs[at].bits.Append(n)
		weights[inputs[at]] = append(weights[inputs[at]], 1<<i)
	}
	for _, in := range inputs {
		for value := range uint64(1) << in.bits.Width() {
			c := inputCase{values: []isa.Interval{{Min: value, Max: value}}}
			for i, weight := range weights[in] {
				c.index += weight * int(value>>i&1)
			}
			in.cases = append(in.cases, c)
		}
	}
	for _, t := range l.Tests {
		if !slices.ContainsFunc(inputs, func(in *input) bool { return in.tested && slices.Equal(in.bits, t.Bits) }) {
			inputs = append(inputs, &input{f.owner[t.Bits[0].Start], t.Bits, true, testCases(l, t.Bits)})
		}
	}
	slices.SortStableFunc(inputs, func(a, b *input) int { return a.field.Index - b.field.Index })
	return inputs
}

// testCases groups the values of bits by the outcome of all of a lookup's tests on them.
func testCases(l *isa.Lookup, bits isa.Bits) []inputCase {
	top := ^uint64(0) >> (64 - bits.Width())
	starts := []uint64{0}
	for _, t := range l.Tests {
		for _, in := range t.Values {
			if slices.Equal(t.Bits, bits) {
				starts = append(starts, in.Min&top, (in.Max+1)&top)
			}
		}
	}
	slices.Sort(starts)
	starts = slices.Compact(starts)
	var cases []inputCase
	for i, start := range starts {
		values, index := isa.Interval{Min: start, Max: top}, 0
		if i+1 < len(starts) {
			values.Max = starts[i+1] - 1
		}
		for n, t := range l.Tests {
			if slices.Equal(t.Bits, bits) && t.Holds(bits.Set(isa.Word{}, start)) {
				index |= 1 << (l.Bits.Width() + n)
			}
		}
		at := slices.IndexFunc(cases, func(c inputCase) bool { return c.index == index })
		if at < 0 {
			at, cases = len(cases), append(cases, inputCase{index: index})
		}
		cases[at].values = append(cases[at].values, values)
	}
	return cases
}

// A term holds when each of its inputs has one of the listed cases. A condition holds when any of its terms does.
type (
	term      []choice
	condition []term
)

type choice struct {
	*input
	chosen []int // indexes in cases, ascending
}

func (c choice) isFree() bool { return len(c.chosen) == len(c.cases) }

// holds reports whether the term is true of w.
func (t term) holds(w isa.Word) bool {
	for _, c := range t {
		if test := (isa.Test{Bits: c.bits, Values: c.values(true)}); !test.Holds(w) {
			return false
		}
	}
	return true
}

// values returns the values that the choice has, or those that it has not, as few intervals in ascending order.
func (c choice) values(chosen bool) []isa.Interval {
	var all, merged []isa.Interval
	for i, each := range c.cases {
		if slices.Contains(c.chosen, i) == chosen {
			all = append(all, each.values...)
		}
	}
	slices.SortFunc(all, compareIntervals)
	for _, in := range all {
		if last := len(merged) - 1; last >= 0 && merged[last].Max+1 == in.Min {
			merged[last].Max = in.Max
		} else {
			merged = append(merged, in)
		}
	}
	return merged
}

// every reports whether ok is true of base plus each index in the term.
func (t term) every(base int, ok func(index int) bool) bool {
	if len(t) == 0 {
		return ok(base)
	}
	for _, i := range t[0].chosen {
		if !t[1:].every(base+t[0].cases[i].index, ok) {
			return false
		}
	}
	return true
}

// A verdict says what a condition must be at an index.
type verdict uint8

const (
	either verdict = iota
	yes
	no
)

// cover finds a short condition on inputs that is true at every index that judge says yes to, and at none that it
// says no to. It grows a term greedily from each index that is not yet covered.
func cover(inputs []*input, judge func(index int) verdict) condition {
	var terms condition
	covers := map[int]int{}
	count := func(t term, by int) {
		t.every(0, func(index int) bool { covers[index] += by; return true })
	}
	seed := make([]int, len(inputs))
	var visit func(depth, index int)
	visit = func(depth, index int) {
		if depth < len(inputs) {
			for seed[depth] = range inputs[depth].cases {
				visit(depth+1, index+inputs[depth].cases[seed[depth]].index)
			}
		} else if judge(index) == yes && covers[index] == 0 {
			terms = append(terms, grow(inputs, seed, judge))
			count(terms[len(terms)-1], 1)
		}
	}
	visit(0, 0)
	return slices.DeleteFunc(terms, func(t term) bool {
		spare := t.every(0, func(index int) bool { return covers[index] > 1 || judge(index) != yes })
		if spare {
			count(t, -1)
		}
		return spare
	})
}

// grow first drops the inputs that the term can do without, then widens the others case by case.
func grow(inputs []*input, seed []int, judge func(index int) verdict) term {
	t := make(term, len(inputs))
	for i, in := range inputs {
		t[i] = choice{in, []int{seed[i]}}
	}
	harmless := func(index int) bool { return judge(index) != no }
	useless := func(index int) bool { return judge(index) != yes }
	for i := len(t) - 1; i >= 0; i-- {
		if t[i].chosen = allCases(inputs[i]); !t.every(0, harmless) {
			t[i].chosen = []int{seed[i]}
		}
	}
	for i := range t {
		if t[i].isFree() {
			continue
		}
		var wider []int
		for c := range t[i].cases {
			if t[i].chosen = []int{c}; t.every(0, harmless) && !t.every(0, useless) {
				wider = append(wider, c)
			}
		}
		t[i].chosen = wider
	}
	return t
}

func allCases(in *input) []int {
	all := make([]int, len(in.cases))
	for i := range all {
		all[i] = i
	}
	return all
}

// patterns writes the values of width bits that judge says yes to as few binary patterns, with * for either digit.
// An x would make 0x1 look like hex.
func patterns(width int, judge func(value int) verdict) []string {
	inputs := make([]*input, width)
	for i := range inputs {
		inputs[i] = &input{cases: []inputCase{{}, {index: 1 << (width - 1 - i)}}}
	}
	var all []string
	for _, t := range cover(inputs, judge) {
		digits := make([]byte, width)
		for i, c := range t {
			if digits[i] = '0' + byte(c.chosen[0]); c.isFree() {
				digits[i] = '*'
			}
		}
		all = append(all, string(digits))
	}
	return all
}

func verdictOf(b bool) verdict {
	if b {
		return yes
	}
	return no
}

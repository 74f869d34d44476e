package solve

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

// A variant is a form being learned: a layout, a base word, and groups of inputs that act on the text
// independently of each other. Bits in no number and no group are taken to be ignored.
type variant struct {
	*layout
	base   isa.Word
	plain  *reading // of the base
	fields []*field // the numbers' bits, and the stall count
	stall  *field
	groups []*group

	paired   bool                    // its inputs have been tested in pairs
	ordering []*reading              // texts that show the order of words from different groups
	form     *isa.Form               // nil when out of date
	places   map[siteWord]int        // the order of words in the last form; it is kept unless a text contradicts it
	phrases  map[*isa.Lookup]*phrase // what each of the form's tables was made from
}

// guardBits and schedulingInputs start out as groups, which saves testing them in pairs.
var (
	guardBits        = isa.Range{Start: 12, Width: 4}.Mask()
	schedulingInputs = isa.Yield.Mask().Or(isa.Reuse.Mask())
)

// loneBits returns the bits that are flipped one at a time: those in no number and in no group that is known ahead.
func loneBits(y *layout) isa.Word {
	return union([]isa.Word{isa.Opcode(0).Pattern().Mask, guardBits, schedulingInputs, isa.Stall.Mask(), y.numberMask()}).Not()
}

// firstQuestions returns what newVariant needs to know.
func firstQuestions(y *layout, base isa.Word) []isa.Word {
	words := flips(base, loneBits(y))
	for _, a := range y.numbers() {
		for _, value := range edgeValues(a.slot.Bits.Width()) {
			words = append(words, a.slot.Bits.Set(base, value))
		}
		if a.slot.Kind == isa.Float {
			words = append(words, a.slot.Bits.Set(base, Infinity(&a.slot)), signalling(a, base))
		}
	}
	return words
}

func signalling(a *anchor, base isa.Word) isa.Word { return a.slot.Bits.Set(base, Infinity(&a.slot)+1) }

// newVariant gives a group of its own to each bit that matters at the base, and to each number with a special value.
func (o *opcode) newVariant(y *layout, base isa.Word) *variant {
	v := &variant{layout: y, base: base, stall: &field{bits: isa.Bits{isa.Stall}}}
	v.plain = o.observe(v, base).reading
	plain := v.plain.String()
	v.groups = []*group{{bits: guardBits}, {bits: schedulingInputs, fields: []*field{v.stall}}}
	for _, class := range [][]uint64{{0}, {12, 13, 14, 15}} {
		if !slices.Contains(class, isa.Stall.Get(base)) {
			v.stall.classes = append(v.stall.classes, class)
		}
	}
	for n := range loneBits(y).Ones() {
		if o.signature(v, base.Xor(isa.Bit(n))) != plain {
			v.groups = append(v.groups, &group{bits: isa.Bit(n)})
		}
	}
	v.fields = []*field{v.stall}
	for _, a := range y.numbers() {
		if a.slot.Kind == isa.Float {
			a.slot.Quiet = strings.Contains(o.byWord[signalling(a, base)].Text, "QNAN")
		}
		values := edgeValues(a.slot.Bits.Width())
		o.learnDefaults(v, a, values)
		mask := a.slot.Mask()
		if slices.ContainsFunc(v.fields, func(f *field) bool { return f.bits.Mask() == mask }) {
			continue
		}
		f := &field{bits: a.slot.Bits}
		v.fields = append(v.fields, f)
		f.split(values, func(value uint64) (string, bool) {
			got := o.signature(v, f.bits.Set(base, value))
			return got, got != plain
		})
		if len(f.classes) > 0 {
			v.groups = append(v.groups, &group{fields: []*field{f}})
		}
	}
	return v
}

// learnDefaults adds the values at which the number vanishes from the base's text.
func (o *opcode) learnDefaults(v *variant, a *anchor, values []uint64) {
	for _, value := range values {
		s := o.byWord[a.slot.Bits.Set(v.base, value)]
		if l := parseLine(s.Text); s.Outcome == oracle.Valid && v.read(s, l) == nil {
			if a.defaults = append(a.defaults, value); v.read(s, l) == nil {
				a.defaults = a.defaults[:len(a.defaults)-1]
			}
		}
	}
}

// A cell is one combination of a group's inputs: the word that has it, and how the variant reads nvdisasm's answer.
type cell struct {
	word    isa.Word
	index   int // in its group
	status  isa.Status
	reading *reading // of a Valid word, and of a Reserved one if it has the variant's layout
}

// observe returns the status and the reading of a word, which must have been asked about.
func (o *opcode) observe(v *variant, w isa.Word) cell {
	s := o.byWord[w]
	if !s.printed() {
		return cell{status: isa.Rejected}
	}
	r := v.read(s, parseLine(s.Text))
	switch {
	case s.Outcome == oracle.Reserved:
		return cell{status: isa.Reserved, reading: r}
	case r == nil:
		return cell{status: isa.OtherForm}
	}
	return cell{status: isa.Valid, reading: r}
}

// signature is equal for words that the variant's tables need not tell apart.
func (o *opcode) signature(v *variant, w isa.Word) string {
	if c := o.observe(v, w); c.status == isa.Valid {
		return c.reading.String()
	}
	return ""
}

// outdate has the variant's tables read again from the samples.
func (v *variant) outdate() {
	v.form = nil
	for _, g := range v.groups {
		g.cells = nil
	}
}

// join makes one group of the given bits and fields and of the groups that hold any of them. It reports false, and
// changes nothing, if that group would be too large to enumerate.
func (v *variant) join(bits isa.Word, fields []*field) bool {
	joined := &group{bits: bits, fields: slices.Clone(fields)}
	var others []*group
	for _, g := range v.groups {
		if g.mask().And(joined.mask()).IsZero() {
			others = append(others, g)
			continue
		}
		joined.bits = joined.bits.Or(g.bits)
		joined.fields = append(joined.fields, g.fields...)
	}
	joined.fields = slices.DeleteFunc(slices.Clone(v.fields), func(f *field) bool { return !slices.Contains(joined.fields, f) })
	if joined.lookup().Inputs() > isa.MaxTableInputs {
		return false
	}
	v.groups, v.form = append(others, joined), nil
	return true
}

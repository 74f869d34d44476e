package solve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
)

// maxFailures is how many seeds of one shape may give no variant before the shape is given up.
const maxFailures = 6

// A seed is a valid sample that no variant can account for, and so the first sign of a new form.
type seed struct {
	*sample
	line   *line
	found  *variant
	larger bool // a neighbour shows more operands, and should be fitted first
}

// discover fits a new variant to one seed of each shape. It reports whether there were any seeds.
func (o *opcode) discover(wait waiter) bool {
	seeds := o.seeds()
	together(wait, seeds, o.fitVariant)
	for _, s := range seeds {
		switch {
		case s.larger || o.reads(s.sample):
		case s.found != nil && !o.reads(o.byWord[s.found.base]):
			o.adopt(s.found)
		default:
			s.excused = true
			o.failures[s.line.shape()]++
		}
	}
	return len(seeds) > 0
}

// seeds returns one seed of each shape, the one with the fewest values such as RZ or 0x0. Shapes with more numbers
// come first.
func (o *opcode) seeds() []*seed {
	var seeds []*seed
	for _, s := range o.samples {
		l := o.asSeed(s)
		if l == nil {
			continue
		}
		shape := l.shape()
		if i := slices.IndexFunc(seeds, func(other *seed) bool { return other.line.shape() == shape }); i < 0 {
			seeds = append(seeds, &seed{sample: s, line: l})
		} else if specialness(l) < specialness(seeds[i].line) {
			seeds[i] = &seed{sample: s, line: l}
		}
	}
	slices.SortStableFunc(seeds, func(a, b *seed) int { return len(b.line.numbers()) - len(a.line.numbers()) })
	return seeds
}

// asSeed returns the sample's line if it is a seed, and nil if not.
func (o *opcode) asSeed(s *sample) *line {
	if s.Outcome != oracle.Valid || s.excused || o.reads(s) {
		return nil
	}
	if l := parseLine(s.Text); o.failures[l.shape()] < maxFailures {
		return l
	}
	return nil
}

// specialness counts the numbers that may hide a part of the text or bring on an alias.
func specialness(l *line) int {
	count := 0
	for _, a := range l.numbers() {
		if a.text == "0x0" || a.text == "0" || strings.ContainsAny(a.text, "ZTN") {
			count++
		}
	}
	return count
}

// reads reports whether some variant's layout reads the sample.
func (o *opcode) reads(s *sample) bool {
	if !s.readable && len(o.variants) > 0 {
		s.readable = s.Outcome == oracle.Valid && o.decoder != nil && o.predicts(s) || len(o.readers(s)) > 0
	}
	return s.readable
}

// readers returns the variants whose layouts read the sample. One that must assume fewer omitted operands comes first.
func (o *opcode) readers(s *sample) []*variant {
	l := parseLine(s.Text)
	var readers []*variant
	omitted := map[*variant]int{}
	for _, v := range o.variants {
		if r := v.read(s, l); r != nil {
			readers, omitted[v] = append(readers, v), r.omitted
		}
	}
	slices.SortStableFunc(readers, func(a, b *variant) int { return omitted[a] - omitted[b] })
	return readers
}

// adopt keeps the variants with more and wider numbers first: a narrower one may read their words by chance.
func (o *opcode) adopt(found *variant) {
	o.variants = append(o.variants, found)
	slices.SortStableFunc(o.variants, func(a, b *variant) int {
		return cmp.Or(len(b.numbers())-len(a.numbers()), b.numberMask().Count()-a.numberMask().Count())
	})
	for _, v := range o.variants {
		v.outdate()
	}
}

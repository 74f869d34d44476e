package solve

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/internal/oracle"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

const maxGroupInputs = 16

// A group is inputs that interact: bits, and the tests of fields. It is enumerated whole, with all else as in the base.
type group struct {
	bits   isa.Word
	fields []*field

	cells   []*cell    // by the index of lookup(); nil where no word has the index
	members []isa.Word // the words of the Valid cells
}

func (g *group) mask() isa.Word {
	mask := g.bits
	for _, f := range g.fields {
		mask = mask.Or(f.bits.Mask())
	}
	return mask
}

// lookup returns the inputs, with no table.
func (g *group) lookup() *isa.Lookup {
	l := &isa.Lookup{Bits: isa.BitsOf(g.bits)}
	for _, f := range g.fields {
		l.Tests = append(l.Tests, f.tests()...)
	}
	return l
}

// words returns a word for each index that has one.
func (g *group) words(base isa.Word) []isa.Word {
	l := g.lookup()
	width := l.Bits.Width()
	var words []isa.Word
	for index := range 1 << l.Inputs() {
		w := base
		for i, t := range l.Tests {
			if index>>(width+i)&1 != 0 {
				w = t.Bits.Set(w, t.Values[0].Min)
			}
		}
		if w = l.Bits.Set(w, uint64(index)); l.Index(w) == index {
			words = append(words, w)
		}
	}
	return words
}

// tabulate brings every variant's form up to date, and reports whether any was not.
func (o *opcode) tabulate(wait waiter) bool {
	stale := slices.DeleteFunc(slices.Clone(o.variants), func(v *variant) bool { return v.form != nil })
	if len(stale) == 0 && o.decoder != nil {
		return false
	}
	together(wait, stale, func(wait waiter, v *variant) {
		if !v.paired {
			o.joinPairs(wait, v)
		}
		for v.form == nil {
			o.enumerate(wait, v)
			v.form = v.compile()
		}
	})
	spec := &isa.Spec{}
	for _, v := range o.variants {
		spec.Forms = append(spec.Forms, v.form)
	}
	o.decoder = sass.NewArch(spec)
	return true
}

func (o *opcode) enumerate(wait waiter, v *variant) {
	together(wait, v.groups, func(wait waiter, g *group) {
		if g.cells != nil {
			return
		}
		l := g.lookup()
		g.cells, g.members = make([]*cell, 1<<l.Inputs()), nil
		for _, s := range o.ask(wait, g.words(v.base)) {
			c, index := o.observe(v, s.word), l.Index(s.word)
			// With its defaults in place, the text of a smaller form looks like this one's.
			untested := g.cells[index&(1<<l.Bits.Width()-1)]
			if c.status == isa.Valid && c.reading.omitted > 0 && untested != nil && untested.status != isa.Valid && o.readers(s)[0] != v {
				c = cell{status: isa.OtherForm}
			}
			if g.cells[index] = &c; c.status == isa.Valid {
				g.members = append(g.members, s.word)
			}
		}
	})
}

// joinPairs tries the first groups two at a time, and joins those whose effects do not just add up.
func (o *opcode) joinPairs(wait waiter, v *variant) {
	type change struct {
		*group
		word isa.Word
	}
	var changes []change
	for _, g := range v.groups {
		if g.bits != guardBits && g.bits != schedulingInputs {
			for _, w := range g.words(v.base) {
				if w != v.base {
					changes = append(changes, change{g, w})
				}
			}
		}
	}
	var pairs [][2]change
	var words []isa.Word
	for i, a := range changes {
		for _, b := range changes[:i] {
			if a.group != b.group {
				pairs, words = append(pairs, [2]change{a, b}), append(words, a.word.With(b.mask(), b.word))
			}
		}
	}
	o.ask(wait, words)
	base := o.observe(v, v.base)
	for i, pair := range pairs {
		a, b := o.observe(v, pair[0].word), o.observe(v, pair[1].word)
		fields := slices.Concat(pair[0].fields, pair[1].fields)
		if len(fields) > 0 && (a.status == isa.OtherForm || b.status == isa.OtherForm) {
			continue
		}
		if interact(base, a, b, o.observe(v, words[i])) {
			v.join(pair[0].bits.Or(pair[1].bits), fields)
		}
	}
	v.paired = true
}

func interact(base, a, b, both cell) bool {
	if (a.status == isa.Valid && b.status == isa.Valid) != (both.status == isa.Valid) {
		return true
	}
	if a.reading == nil || b.reading == nil || both.reading == nil {
		return false
	}
	return !maps.Equal(wordCounts(base.reading, both.reading), wordCounts(a.reading, b.reading))
}

type siteWord struct {
	site int
	word string
}

func wordCounts(readings ...*reading) map[siteWord]int {
	counts := map[siteWord]int{}
	for _, r := range readings {
		for site, words := range r.sites {
			for _, word := range words {
				counts[siteWord{site, word}]++
			}
		}
	}
	return counts
}

// predicts reports whether the current forms give the sample's verdict.
func (o *opcode) predicts(s *sample) bool {
	inst, err := sass.Decode(o.decoder, s.word, uint64(s.Addr))
	if err != nil || s.Outcome != oracle.Valid {
		return err != nil && s.Outcome != oracle.Valid
	}
	var buffer [200]byte
	return string(sass.AppendFormat(buffer[:0], inst)) == s.Text
}

package solve

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

// joinPairs changes a new variant's groups two at a time, and joins those whose effects do not just add up.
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

// interact reports whether making two changes at once gives other words, or another validity, than each alone predicts.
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

package solve

import (
	"math/bits"
	"slices"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
)

// A column is the words that can stand at one place in a site, such as .RM, .RP and .RZ among the modifiers.
type column struct {
	words  []string
	groups []*group // those that bring or remove any of the words
	inputs uint32   // of the one group, those that the column depends on
}

// An order records which word has stood directly before which.
type order map[string][]string

func (o order) add(words []string) {
	for i := 1; i < len(words); i++ {
		if !slices.Contains(o[words[i-1]], words[i]) {
			o[words[i-1]] = append(o[words[i-1]], words[i])
		}
	}
}

// after returns the words that must stand after one of the given ones.
func (o order) after(words ...string) map[string]bool {
	found := map[string]bool{}
	for queue := slices.Clone(words); len(queue) > 0; queue = queue[1:] {
		for _, next := range o[queue[0]] {
			if !found[next] {
				found[next], queue = true, append(queue, next)
			}
		}
	}
	return found
}

func (o order) precedes(a, b *column) bool {
	later := o.after(a.words...)
	return slices.ContainsFunc(b.words, func(word string) bool { return later[word] })
}

// tie merges two columns in the order, so that whatever precedes or follows one does so for both.
func (o order) tie(a, b *column) { o.add([]string{a.words[0], b.words[0], a.words[0]}) }

// columns cuts a site into columns, in their order. Words that have stood both before and after each other, such as
// the two types of a conversion, stay together.
func (v *variant) columns(site int) ([]*column, order) {
	var words []string
	sequence := order{}
	known := map[string]bool{}
	for _, g := range v.groups {
		for _, c := range g.members {
			sequence.add(c.reading.sites[site])
			for _, word := range c.reading.sites[site] {
				if !known[word] {
					known[word], words = true, append(words, word)
				}
			}
		}
	}
	for _, r := range v.ordering {
		sequence.add(r.sites[site])
	}
	if len(words) == 0 {
		return nil, nil
	}
	changed := make([]map[string]bool, len(v.groups))
	for i, g := range v.groups {
		changed[i] = g.changedWords(site, v.plain)
	}
	var columns []*column
	for len(words) > 0 {
		first, later := words[0], sequence.after(words[0])
		c := &column{}
		words = slices.DeleteFunc(words, func(word string) bool {
			together := word == first || later[word] && sequence.after(word)[first]
			if together {
				c.words = append(c.words, word)
			}
			return together
		})
		for i, g := range v.groups {
			if slices.ContainsFunc(c.words, func(word string) bool { return changed[i][word] }) {
				c.groups = append(c.groups, g)
			}
		}
		columns = append(columns, c)
	}
	return columns, sequence
}

// changedWords returns the words that some cell has more often than the base, less often, or in another order.
func (g *group) changedWords(site int, base *reading) map[string]bool {
	changed := map[string]bool{}
	plain := base.sites[site]
	for _, c := range g.cells {
		if c.reading == nil || slices.Contains(c.reading.hidden, site) || slices.Equal(c.reading.sites[site], plain) {
			continue
		}
		words := c.reading.sites[site]
		reordered := true
		for _, word := range slices.Concat(words, plain) {
			if occurrences(words, word) != occurrences(plain, word) {
				changed[word], reordered = !oracle.IsReserved(word), false
			}
		}
		for i := 0; reordered && i < len(words); i++ {
			changed[words[i]] = changed[words[i]] || words[i] != plain[i]
		}
	}
	return changed
}

func occurrences(words []string, word string) int {
	count := 0
	for _, other := range words {
		if other == word {
			count++
		}
	}
	return count
}

// mergeAlternatives joins columns that never stand together and depend on the same or on neighbouring bits: they
// are the values of one field.
func mergeAlternatives(site int, columns []*column, sequence order) []*column {
	var merged []*column
	for _, c := range columns {
		if len(c.groups) == 1 {
			c.inputs = newPhrase(c.groups[0], site, c.words).inputs
		}
		var best *column
		bestScore := 0
		for _, other := range merged {
			if len(c.groups) != 1 || !slices.Equal(c.groups, other.groups) {
				continue
			}
			score := 4*bits.OnesCount32(c.inputs&other.inputs) + min(1, int((c.inputs<<1|c.inputs>>1)&other.inputs))
			if score > bestScore && !sequence.precedes(c, other) && !sequence.precedes(other, c) {
				best, bestScore = other, score
			}
		}
		if best == nil {
			merged = append(merged, c)
			continue
		}
		sequence.tie(best, c)
		best.words, best.inputs = append(best.words, c.words...), best.inputs|c.inputs
	}
	return merged
}

func sortColumns(columns []*column, sequence order) []*column {
	var sorted []*column
	for len(columns) > 0 {
		first := slices.IndexFunc(columns, func(c *column) bool {
			return !slices.ContainsFunc(columns, func(other *column) bool { return other != c && sequence.precedes(other, c) })
		})
		sorted = append(sorted, columns[first])
		columns = slices.Delete(columns, first, first+1)
	}
	return sorted
}

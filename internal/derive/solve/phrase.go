package solve

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

// A phrase is the part of a site's text that becomes one table: a run of words, such as .F16.F32, in each valid cell of
// a group.
type phrase struct {
	group  *group
	site   int
	spans  []span // by member
	inputs uint32 // the group's inputs that it depends on

	separator string // between its words
}

type span struct{ start, end int }

func newPhrase(g *group, site int, words []string) *phrase {
	return phraseOf(g, site, func(member int) (s span) {
		for i, word := range g.members[member].reading.sites[site] {
			if slices.Contains(words, word) {
				if s.end == 0 {
					s.start = i
				}
				s.end = i + 1
			}
		}
		return s
	})
}

func phraseOf(g *group, site int, spanAt func(member int) span) *phrase {
	p := &phrase{group: g, site: site, spans: make([]span, len(g.members))}
	var points []point
	numbers := map[string]int{}
	var needed uint32
	for i, c := range g.members {
		if slices.Contains(c.reading.hidden, site) {
			continue
		}
		p.spans[i] = spanAt(i)
		text := strings.Join(p.words(i), " ")
		if numbers[text] == 0 {
			numbers[text] = len(numbers) + 1
		}
		points, needed = append(points, point{c.index, numbers[text]}), needed|p.reservingInputs(i)
	}
	if len(numbers) > 1 {
		p.inputs = support(points, g.lookup().Inputs(), needed)
	}
	return p
}

func (p *phrase) words(member int) []string {
	return p.group.members[member].reading.sites[p.site][p.spans[member].start:p.spans[member].end]
}

// reservingInputs returns the bits whose flip turns a word of the phrase into INVALID or ???. They are part of its
// field, even if the legal values could be told apart without them. A bit whose flip also changes another valid word
// is left to that word's field.
func (p *phrase) reservingInputs(member int) (inputs uint32) {
	s, c := p.spans[member], p.group.members[member]
	for input := 0; s.end > s.start && input < p.group.bits.Count(); input++ {
		other := p.group.cells[c.index^1<<input]
		if other == nil || other.status != isa.Reserved || other.reading == nil {
			continue
		}
		own, words := c.reading.sites[p.site], other.reading.sites[p.site]
		if len(words) == len(own) && slices.ContainsFunc(words[s.start:s.end], oracle.IsReserved) &&
			slices.EqualFunc(own[:s.start], words[:s.start], unrenamed) && slices.EqualFunc(own[s.end:], words[s.end:], unrenamed) {
			inputs |= 1 << input
		}
	}
	return inputs
}

func unrenamed(before, after string) bool { return before == after || oracle.IsReserved(after) }

func nested(a, b uint32) bool { return a&^b == 0 || b&^a == 0 }

// split cuts off first or last words that have inputs of their own, as a conversion's two types do.
func (p *phrase) split() []*phrase {
	if !slices.ContainsFunc(p.spans, func(s span) bool { return s.end-s.start > 1 }) {
		return []*phrase{p}
	}
	for _, cut := range []func(span) int{
		func(s span) int { return min(s.start+1, s.end) },
		func(s span) int { return max(s.start, s.end-1) },
	} {
		left := phraseOf(p.group, p.site, func(i int) span { return span{p.spans[i].start, cut(p.spans[i])} })
		right := phraseOf(p.group, p.site, func(i int) span { return span{cut(p.spans[i]), p.spans[i].end} })
		if max(bits.OnesCount32(left.inputs), bits.OnesCount32(right.inputs)) < bits.OnesCount32(p.inputs) {
			return append(left.split(), right.split()...)
		}
	}
	return []*phrase{p}
}

// absorb returns one phrase for p and the next if it needs no larger a table than one of them, and nil otherwise.
func (p *phrase) absorb(next *phrase) *phrase {
	if p.group != next.group || p.inputs == 0 || next.inputs == 0 || !nested(p.inputs, next.inputs) {
		return nil
	}
	return phraseOf(p.group, p.site, func(i int) span {
		a, b := p.spans[i], next.spans[i]
		switch {
		case a.start == a.end:
			return b
		case b.start == b.end:
			return a
		}
		return span{a.start, b.end}
	})
}

// table returns the phrase's lookup. An index that no valid word has is reserved, rejected or of another form,
// according to what nvdisasm says when it is put into the group's first valid word.
func (p *phrase) table() *isa.Lookup {
	l, narrow := project(p.group.lookup(), p.inputs)
	for i := range l.Table {
		l.Table[i].Status = isa.Rejected
	}
	rest := p.group.members[0].index &^ int(p.inputs)
	for index, c := range p.group.cells {
		if index&^int(p.inputs) == rest {
			l.Table[narrow(index)].Status = c.status
		}
	}
	for i, c := range p.group.members {
		e := &l.Table[narrow(c.index)]
		if e.Status = isa.Valid; !slices.Contains(c.reading.hidden, p.site) {
			e.Text = strings.Join(p.words(i), p.separator)
		}
	}
	return l
}

package solve

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

// A phrase is a run of a site's words in each cell of a group. It becomes one table.
type phrase struct {
	group  *group
	site   int
	spans  []span // by cell
	inputs uint32 // the group's inputs that it depends on
}

type span struct{ start, end int }

func newPhrase(g *group, site int, words []string) *phrase {
	return phraseOf(g, site, func(index int) (s span) {
		for i, word := range g.cells[index].reading.sites[site] {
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

func phraseOf(g *group, site int, spanAt func(index int) span) *phrase {
	p := &phrase{group: g, site: site, spans: make([]span, len(g.cells))}
	values := make([]int, len(g.cells))
	numbers := map[string]int{}
	var needed uint32
	for i := range g.cells {
		if !p.shows(i) {
			continue
		}
		p.spans[i] = spanAt(i)
		text := strings.Join(p.words(i), " ")
		if numbers[text] == 0 {
			numbers[text] = len(numbers) + 1
		}
		values[i], needed = numbers[text], needed|p.reservingInputs(i)
	}
	if len(numbers) > 1 {
		p.inputs = support(values, needed)
	}
	return p
}

// shows reports whether the cell tells what the phrase is.
func (p *phrase) shows(index int) bool {
	c := p.group.cells[index]
	return c != nil && c.status == isa.Valid && !slices.Contains(c.reading.hidden, p.site)
}

func (p *phrase) words(index int) []string {
	return p.group.cells[index].reading.sites[p.site][p.spans[index].start:p.spans[index].end]
}

// reservingInputs returns the bits that turn a word of the phrase into a reserved one. They belong to its field,
// though the legal values could be told apart without them.
func (p *phrase) reservingInputs(index int) (inputs uint32) {
	s, own := p.spans[index], p.group.cells[index].reading.sites[p.site]
	for input := 0; s.end > s.start && input < p.group.bits.Count(); input++ {
		other := p.group.cells[index^1<<input]
		if other == nil || other.status != isa.Reserved || other.reading == nil {
			continue
		}
		if words := other.reading.sites[p.site]; len(words) == len(own) && slices.ContainsFunc(words[s.start:s.end], oracle.IsReserved) {
			inputs |= 1 << input
		}
	}
	return inputs
}

// support returns few inputs, the needed ones among them, that decide the values. A value of 0 is unknown.
func support(values []int, needed uint32) uint32 {
	inputs := uint32(len(values) - 1)
	seen := make([]int, len(values))
	for input := bits.Len32(inputs) - 1; input >= 0; input-- {
		fewer := inputs &^ (1 << input)
		if needed&^fewer == 0 && decides(fewer, values, seen) {
			inputs = fewer
		}
	}
	return inputs
}

func decides(inputs uint32, values, seen []int) bool {
	clear(seen)
	for index, value := range values {
		slot := &seen[uint32(index)&inputs]
		if value != 0 && *slot != 0 && *slot != value {
			return false
		}
		*slot = max(*slot, value)
	}
	return true
}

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
		if left.inputs != p.inputs && right.inputs != p.inputs && max(bits.OnesCount32(left.inputs), bits.OnesCount32(right.inputs)) < bits.OnesCount32(p.inputs) {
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

// project keeps some of a lookup's inputs. It returns them, and the way from an old index to a new one.
func project(l *isa.Lookup, inputs uint32) (*isa.Lookup, func(index int) int) {
	var kept isa.Word
	narrow := &isa.Lookup{Table: make(isa.Table, 1<<bits.OnesCount32(inputs))}
	input := 0
	for n := range l.Bits.Mask().Ones() {
		if inputs>>input&1 != 0 {
			kept = kept.Or(isa.Bit(n))
		}
		input++
	}
	for i, t := range l.Tests {
		if inputs>>(input+i)&1 != 0 {
			narrow.Tests = append(narrow.Tests, t)
		}
	}
	narrow.Bits = isa.BitsOf(kept)
	gather := isa.BitsOf(isa.Word{Lo: uint64(inputs)})
	return narrow, func(index int) int { return int(gather.Get(isa.Word{Lo: uint64(index)})) }
}

// table returns the phrase's lookup. An entry that no valid word has takes the status of the cell nearest the base.
func (p *phrase) table(base isa.Word, separator string) *isa.Lookup {
	all := p.group.lookup()
	l, narrow := project(all, p.inputs)
	for i := range l.Table {
		l.Table[i].Status = isa.Rejected
	}
	rest := all.Index(base) &^ int(p.inputs)
	for i, c := range p.group.cells {
		if c != nil && c.status != isa.Valid && i&^int(p.inputs) == rest {
			l.Table[narrow(i)].Status = c.status
		}
	}
	for i, c := range p.group.cells {
		if c != nil && c.status == isa.Valid {
			l.Table[narrow(i)].Status = isa.Valid
		}
		if p.shows(i) {
			l.Table[narrow(i)].Text = strings.Join(p.words(i), separator)
		}
	}
	return l
}

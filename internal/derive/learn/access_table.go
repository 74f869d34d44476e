package learn

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
)

const (
	maxAccessInputs = 13 // beyond this a table would cost more probes than a whole architecture's others
	witnesses       = 2  // how many probes, random in all else, stand behind an index
	walksPerRound   = 3
	challenges      = 96 // random probes for a form whose tables have just grown
)

// A question is one thing to tabulate: the use of a register, or the gap.
type question struct {
	inputs  []int // the atoms that are proved to change the answer
	settled bool  // every index has been probed, and probes with one index agree
	failed  bool  // it needs too many inputs
}

// nextProbes learns from the answers so far, and returns what is still to be asked.
func (s *study) nextProbes() []*probe {
	if s.solved == len(s.probes) {
		return nil
	}
	s.solved = len(s.probes)
	var words []isa.Word
	grown := false
	for n, q := range s.questions {
		before := len(q.inputs)
		walks := s.explain(n)
		if q.failed = len(q.inputs) > maxAccessInputs; q.failed {
			continue
		}
		missing := s.missing(n)
		q.settled = len(walks)+len(missing) == 0
		words, grown = slices.Concat(words, walks, missing), grown || len(q.inputs) > before
	}
	for k := 0; grown && k < challenges; k++ {
		words = append(words, s.fit(s.legal, s.randomWish()))
	}
	probes := s.ask(words)
	if len(probes) == 0 {
		for _, q := range s.questions {
			q.settled = true
		}
	}
	return probes
}

// explain looks for probes with one index and two answers. Where no word lies between two such probes, the atoms in
// which they differ become inputs. Otherwise it returns the words between them.
func (s *study) explain(n int) []isa.Word {
	for q := s.questions[n]; len(q.inputs) <= maxAccessInputs; {
		pairs := s.conflicts(n, q.inputs)
		if len(pairs) == 0 {
			break
		}
		if len(s.between(pairs[0])) == 0 {
			q.inputs = append(q.inputs, s.differing(pairs[0])...)
			continue
		}
		var words []isa.Word
		for _, pair := range pairs[:min(len(pairs), walksPerRound)] {
			words = append(words, s.between(pair)...)
		}
		return words
	}
	return nil
}

// conflicts returns, for each index with two answers, the nearest two probes that disagree; nearest first.
func (s *study) conflicts(n int, inputs []int) [][2]isa.Word {
	var pairs [][2]isa.Word
	groups := s.byIndex(n, s.lookup(inputs))
	for _, index := range slices.Sorted(maps.Keys(groups)) {
		group := groups[index]
		if agree(group, n) {
			continue
		}
		var nearest [2]isa.Word
		least := -1
		for i, a := range group {
			for _, b := range group[:i] {
				pair := [2]isa.Word{a.word, b.word}
				if a.answers[n] != b.answers[n] && (least < 0 || s.distance(pair) < least) {
					nearest, least = pair, s.distance(pair)
				}
			}
		}
		pairs = append(pairs, nearest)
	}
	slices.SortStableFunc(pairs, func(a, b [2]isa.Word) int { return s.distance(a) - s.distance(b) })
	return pairs
}

func agree(group []*probe, n int) bool {
	return !slices.ContainsFunc(group, func(p *probe) bool { return p.answers[n] != group[0].answers[n] })
}

// distance counts the atoms that differ. Register fields come first among the atoms.
func (s *study) distance(pair [2]isa.Word) int {
	difference := pair[0].Xor(pair[1])
	count := difference.AndNot(s.homes.Mask).Count()
	for i := 0; i < len(s.atoms) && s.atoms[i].zero != nil; i++ {
		if !difference.And(s.atoms[i].mask).IsZero() {
			count++
		}
	}
	return count
}

func (s *study) differing(pair [2]isa.Word) []int {
	var atoms []int
	for i, a := range s.atoms {
		if !pair[0].Xor(pair[1]).And(a.mask).IsZero() {
			atoms = append(atoms, i)
		}
	}
	return atoms
}

// between returns the unasked words of a walk from each of a pair towards the other, an atom at a time while that is
// legal. If neither can take a step, it tries two atoms at a time.
func (s *study) between(pair [2]isa.Word) []isa.Word {
	var words []isa.Word
	for from, to, stuck := pair[0], pair[1], 0; stuck < 2; from, to = to, from {
		stuck++
		for step, ok := s.step(from, to); ok; step, ok = s.step(from, to) {
			if from, stuck = step, 0; !s.asked[step] {
				words = append(words, step)
			}
		}
	}
	return words
}

func (s *study) step(from, to isa.Word) (isa.Word, bool) {
	atoms := s.differing([2]isa.Word{from, to})
	for _, i := range atoms {
		if w := from.With(s.atoms[i].mask, to); s.isLegal(w) {
			return w, true
		}
	}
	for k, i := range atoms {
		for _, j := range atoms[:k] {
			if w := from.With(s.atoms[i].mask.Or(s.atoms[j].mask), to); s.isLegal(w) {
				return w, true
			}
		}
	}
	return from, false
}

// missing returns words for the indexes that have too few probes.
func (s *study) missing(n int) []isa.Word {
	var words []isa.Word
	l := s.lookup(s.questions[n].inputs)
	groups, domain := s.byIndex(n, l), s.domain(n)
	for _, index := range s.space.Indexes(l, domain) {
		if len(groups[index]) >= witnesses {
			continue
		}
		set := s.space.And(domain, s.space.Pattern(isa.Pattern{Mask: l.Bits.Mask(), Value: l.Bits.Set(isa.Word{}, uint64(index))}))
		for k, test := range l.Tests {
			set = s.space.And(set, s.where(test, index>>(l.Bits.Width()+k)&1))
		}
		for range witnesses - len(groups[index]) {
			words = append(words, s.fit(set, s.randomWish()))
		}
	}
	return words
}

// domain returns the words that answer a question.
func (s *study) domain(n int) wordset.Set {
	if n == len(s.registers) || !s.registers[n].Zero {
		return s.legal
	}
	return s.space.And(s.legal, s.where(*zeroTest(&s.registers[n]), 0))
}

func (s *study) where(test isa.Test, outcome int) wordset.Set {
	return s.space.Where(&isa.Lookup{Tests: []isa.Test{test}}, func(index int) bool { return index == outcome })
}

// lookup returns a lookup on some atoms, as yet without a table.
func (s *study) lookup(inputs []int) *isa.Lookup {
	l := &isa.Lookup{}
	for _, i := range slices.Sorted(slices.Values(inputs)) {
		if a := s.atoms[i]; a.zero != nil {
			l.Tests = append(l.Tests, *a.zero)
		} else {
			l.Bits = l.Bits.Append(int(isa.BitsOf(a.mask)[0].Start))
		}
	}
	return l
}

func (s *study) byIndex(n int, l *isa.Lookup) map[int][]*probe {
	groups := map[int][]*probe{}
	for _, p := range s.probes {
		if p.answers != nil && p.answers[n] != noAnswer {
			groups[l.Index(p.word)] = append(groups[l.Index(p.word)], p)
		}
	}
	return groups
}

// table returns the answers to a question on the fewest inputs, or just unknown if the question is open.
func (s *study) table(n int, unknown string) *isa.Lookup {
	q := s.questions[n]
	if q.failed || !q.settled || len(s.conflicts(n, q.inputs)) > 0 {
		return &isa.Lookup{Table: isa.Table{{Text: unknown}}}
	}
	inputs := q.inputs
	for k := len(inputs) - 1; k >= 0; k-- {
		if fewer := slices.Delete(slices.Clone(inputs), k, k+1); len(s.conflicts(n, fewer)) == 0 {
			inputs = fewer
		}
	}
	l := s.lookup(inputs)
	l.Table = slices.Repeat(isa.Table{{Status: isa.Rejected}}, 1<<l.Inputs())
	for index, group := range s.byIndex(n, l) {
		l.Table[index] = isa.Entry{Text: group[0].answers[n]}
	}
	return l
}

// access leaves out the hidden registers that were never seen to be used.
func (s *study) access() *isa.Access {
	a := &isa.Access{}
	for n, r := range s.registers {
		uses := s.table(n, unknownUse)
		if n < s.shown || slices.ContainsFunc(uses.Table, func(e isa.Entry) bool { return e.Status == isa.Valid && e.Text != (isa.Use{}).String() }) {
			a.Registers = append(a.Registers, isa.RegisterAccess{Register: r, Uses: uses})
		}
	}
	if gaps := s.table(len(s.registers), string(isa.Unmeasured)); len(gaps.Table) > 1 || gaps.Table[0] != (isa.Entry{}) {
		a.Gaps = gaps
	}
	return a
}

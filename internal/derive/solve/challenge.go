package solve

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
)

const (
	challengeWords  = 200 // for each variant and for the opcode, in the first challenge
	maxGrowth       = 12
	sparseBits      = 9
	selectorBits    = 16
	reuseCells      = 4
	unfixedContexts = 12
	// Each fatal word costs a process, so an opcode that has them gets few words that are expected to be illegal.
	riskyWords = 12
)

// challenge asks about fresh words that may prove the forms wrong. An opcode that failed earlier challenges gets more.
func (o *opcode) challenge(wait waiter, earlier int) {
	count := challengeWords * min(1+3*earlier, maxGrowth)
	var words []isa.Word
	for range count {
		words = append(words, RandomWord(o.random, o.code))
	}
	for _, v := range o.variants {
		for range count {
			words = append(words, v.randomWord(o.random))
		}
		words = slices.Concat(words, o.sparseWords(v), o.unfixedWords(v))
	}
	words = append(words, o.selectorWords()...)
	if slices.ContainsFunc(o.samples, func(s *sample) bool { return s.Outcome == oracle.Fatal }) {
		o.random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		risked := 0
		words = slices.DeleteFunc(words, func(w isa.Word) bool {
			if o.claimant(w) != nil {
				return false
			}
			risked++
			return risked > riskyWords
		})
	}
	for _, v := range o.variants {
		words = slices.Concat(words, v.contraryWords(), v.reuseWords(), v.namedReservedWords())
	}
	o.ask(wait, words)
}

// contraryWords returns each cell's word with all the ignored bits flipped. A bit that seems ignored may matter beside
// just one value of a modifier, even one that is illegal at the base word.
func (v *variant) contraryWords() []isa.Word {
	ignored := v.form.Ignored().And(operandBits)
	var words []isa.Word
	for _, g := range v.groups {
		if g.bits == guardBits || g.bits == schedulingInputs {
			continue
		}
		for _, index := range slices.Sorted(maps.Keys(g.cells)) {
			if c := g.cells[index]; c.status == isa.Valid || !g.sparse() {
				words = append(words, c.word.Xor(ignored))
			}
		}
	}
	return words
}

// namedReservedWords tries a reserved cell that shows a name of its own beside each value of every other group.
// The name suggests that it is legal somewhere, and that another field has the reserved value.
func (v *variant) namedReservedWords() []isa.Word {
	var words []isa.Word
	for _, g := range v.groups {
		for _, c := range g.namedReservedCells() {
			for _, other := range v.groups {
				if other == g || other.bits == guardBits || other.bits == schedulingInputs {
					continue
				}
				for _, member := range other.members {
					words = append(words, c.word.With(other.mask(), member.word))
				}
			}
		}
	}
	return words
}

// namedReservedCells returns a reserved cell for each name that no valid cell shows.
func (g *group) namedReservedCells() (cells []*cell) {
	var valid []*reading
	for _, c := range g.members {
		valid = append(valid, c.reading)
	}
	shown := wordCounts(valid...)
	for _, index := range slices.Sorted(maps.Keys(g.cells)) {
		c := g.cells[index]
		if c.status != isa.Reserved || c.reading == nil {
			continue
		}
		before := len(shown)
		for name := range wordCounts(c.reading) {
			if !reservedWord.MatchString(name.word) {
				shown[name]++
			}
		}
		if len(shown) > before {
			cells = append(cells, c)
		}
	}
	return cells
}

// reuseWords shows each reuse flag beside the other flags, which gives their order. Scheduling is left out when
// inputs are tested in pairs.
func (v *variant) reuseWords() []isa.Word {
	scheduling := v.groups[slices.IndexFunc(v.groups, func(g *group) bool { return g.bits.Has(int(isa.Reuse.Start)) })]
	seen := map[string]bool{v.plain.String(): true}
	var words []isa.Word
	for _, c := range scheduling.members {
		if seen[c.reading.String()] {
			continue
		}
		seen[c.reading.String()] = true
		for _, g := range v.groups {
			for i := 0; g != scheduling && g.bits != guardBits && i < min(len(g.members), reuseCells); i++ {
				words = append(words, c.word.With(g.mask(), g.members[i].word))
			}
		}
	}
	return words
}

// sparseWords combines the bits whose single flips make the base word illegal: the next legal value of a field may lie
// several flips away.
func (o *opcode) sparseWords(v *variant) []isa.Word {
	var barring isa.Word
	for n := range operandBits.AndNot(v.numberMask()).Ones() {
		if o.claimant(v.base.Xor(isa.Bit(n))) != v {
			barring = barring.Or(isa.Bit(n))
		}
	}
	var words []isa.Word
	for i := range uint64(1) << min(barring.Count(), sparseBits) {
		if barring.Count() <= sparseBits {
			words = append(words, isa.BitsOf(barring).Set(v.base, i))
		} else {
			words = append(words, v.base.Xor(barring.And(noise(o.random)).And(noise(o.random))))
		}
	}
	return words
}

// unfixedWords changes a few neighbouring fixed bits in random words of the form. Bits that seem fixed at the base word
// may be a field whose other values are legal only beside some value of another field.
func (o *opcode) unfixedWords(v *variant) []isa.Word {
	fixed := v.form.Fixed.Mask.And(operandBits).AndNot(v.numberMask())
	var words []isa.Word
	for range unfixedContexts {
		w := v.randomWord(o.random).With(isa.Scheduling.Mask(), v.base)
		for _, change := range runsOf(fixed) {
			words = append(words, w.Xor(change))
		}
	}
	return words
}

// selectorWords tries every value of the bits that decide, somewhere in the opcode, whether a word is in a form. Some
// forms have just one such value, with no legal neighbour. Only an opcode with a sparse group gets very many words.
func (o *opcode) selectorWords() []isa.Word {
	var selectors isa.Word
	limit := maxDenseInputs + 1
	for _, v := range o.variants {
		for _, g := range v.groups {
			if g.sparse() {
				limit = selectorBits
			}
			for input, n := range slices.Collect(g.bits.Ones()) {
				barring := func(c *cell) bool { return g.status(c.index^1<<input) > isa.Reserved }
				if operandBits.Has(n) && slices.ContainsFunc(g.members, barring) {
					selectors = selectors.Or(isa.Bit(n))
				}
			}
		}
	}
	if selectors.IsZero() {
		return nil
	}
	if o.selectorBase.IsZero() {
		o.selectorBase = o.variants[0].base
	}
	words := make([]isa.Word, 1<<min(selectors.Count(), limit))
	for i := range words {
		words[i] = isa.BitsOf(selectors).Set(o.selectorBase, uint64(i))
		if selectors.Count() > limit {
			words[i] = o.selectorBase.With(selectors, noise(o.random))
		}
	}
	return words
}

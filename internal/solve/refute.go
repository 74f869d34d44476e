package solve

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/internal/oracle"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

const (
	challengeWords = 200 // for each variant and for the opcode, in the first challenge
	maxGrowth      = 12
	sparseBits     = 9
	selectorBits   = 16
	// Each fatal word costs a process, so an opcode that has them gets few words that are expected to be illegal.
	riskyWords = 12
)

// challenge asks about fresh words. An opcode that failed earlier challenges gets more of them.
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
		words = append(words, o.sparseWords(v)...)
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
	o.ask(wait, words)
}

// sparseWords tries together the bits whose single flips leave the form: legal values may lie several flips away.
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

// selectorWords makes up for the groups that are not enumerated whole: it tries every value of the bits that decide
// whether a word is in them.
func (o *opcode) selectorWords() []isa.Word {
	var selectors isa.Word
	var base isa.Word
	for _, v := range o.variants {
		for _, g := range v.groups {
			if !g.sparse() {
				continue
			}
			base = v.base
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
		o.selectorBase = base
	}
	words := make([]isa.Word, 1<<min(selectors.Count(), selectorBits))
	for i := range words {
		words[i] = isa.BitsOf(selectors).Set(o.selectorBase, uint64(i))
		if selectors.Count() > selectorBits {
			words[i] = o.selectorBase.With(selectors, noise(o.random))
		}
	}
	return words
}

// claimant returns the variant whose form has the word, or nil.
func (o *opcode) claimant(w isa.Word) *variant {
	inst, _ := sass.Decode(o.decoder, w, 0)
	for _, v := range o.variants {
		if v.form == inst.Form() {
			return v
		}
	}
	return nil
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

func (o *opcode) mispredicted() []*sample {
	return slices.DeleteFunc(slices.Clone(o.samples), func(s *sample) bool { return s.excused || o.predicts(s) })
}

// suspects returns the variants that a wrong prediction may be due to.
func (o *opcode) suspects(s *sample) []*variant {
	if v := o.claimant(s.word); v != nil {
		return []*variant{v}
	}
	return o.readers(s)
}

// casesPerVariant bounds the mismatches that are shrunk at once; most have the same few causes.
const casesPerVariant = 5

// refine shrinks some mismatches to the inputs that cause them, and joins those into one group. It reports whether
// it learned anything.
func (o *opcode) refine(wait waiter, wrong []*sample) bool {
	if o.learnOrder(wrong) {
		return true
	}
	var cases []*mismatch
	taken := map[*variant]int{}
	o.random.Shuffle(len(wrong), func(i, j int) { wrong[i], wrong[j] = wrong[j], wrong[i] })
	for _, s := range wrong {
		if suspects := o.suspects(s); len(suspects) == 0 {
			s.excused = true
		} else if taken[suspects[0]]++; taken[suspects[0]] <= casesPerVariant {
			cases = append(cases, &mismatch{sample: s})
		}
	}
	together(wait, cases, o.explain)
	// A form that is still unknown would be blamed on the known ones.
	if len(o.seeds()) > 0 || o.learnOrder(o.mispredicted()) {
		return true
	}
	changed := map[*variant]bool{}
	for _, m := range cases {
		changed[m.variant] = o.mend(m) || changed[m.variant]
	}
	for _, m := range cases {
		m.excused = !changed[m.variant]
	}
	return slices.ContainsFunc(cases, func(m *mismatch) bool { return !m.excused })
}

// learnOrder takes the order of words from the samples that have just the predicted words. It reports whether
// any order was new.
func (o *opcode) learnOrder(wrong []*sample) bool {
	learned := map[*variant][]*reading{}
	for _, s := range wrong {
		v := o.claimant(s.word)
		if v == nil || s.Outcome != oracle.Valid {
			continue
		}
		inst, _ := sass.Decode(o.decoder, s.word, uint64(s.Addr))
		got, predicted := v.read(s, parseLine(s.Text)), v.read(s, parseLine(sass.Format(inst)))
		if got != nil && predicted != nil && maps.Equal(wordCounts(got), wordCounts(predicted)) &&
			!slices.ContainsFunc(slices.Concat(v.ordering, learned[v]), func(r *reading) bool { return r.String() == got.String() }) &&
			len(learned[v]) < 100 {
			learned[v] = append(learned[v], got)
		}
	}
	for v, readings := range learned {
		v.ordering, v.form = append(v.ordering, readings...), nil
	}
	return len(learned) > 0
}

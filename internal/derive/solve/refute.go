package solve

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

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

// learnOrder learns from the texts that have the predicted modifiers and suffixes in another order, such as .FTZ.SAT
// for .SAT.FTZ. It reports whether any order was new.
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

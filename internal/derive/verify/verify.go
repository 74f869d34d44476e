// Package verify compares a spec with nvdisasm, word by word.
package verify

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A Report counts the words by how the spec and nvdisasm compare on them.
type Report struct {
	Equal      int // both print the same text
	Refused    int // neither prints a valid instruction
	Different  int
	Mismatches []*Mismatch // the commonest first
	// Variances counts the words that show each. It is nil if the oracle has the version that the spec is from.
	Variances map[Variance]int
}

// A Mismatch is one kind of difference on one opcode, with its first example.
type Mismatch struct {
	Kind           string
	Count          int
	Word           isa.Word
	Nvdisasm, Spec string
}

// String gives three lines.
func (m *Mismatch) String() string {
	return fmt.Sprintf("opcode %v: %s on %d words, such as %v\n  nvdisasm: %s\n  spec:     %s",
		m.Word.Opcode(), m.Kind, m.Count, m.Word, m.Nvdisasm, m.Spec)
}

// wordsAtOnce bounds the verdicts that are held in memory.
const wordsAtOnce = 640_000

// Compare asks the oracle, an nvdisasm of some version, about every word. A [Variance] is allowed only if the spec is
// from another version.
func Compare(ctx context.Context, arch *sass.Arch, o oracle.Oracle, version string, words []isa.Word) (*Report, error) {
	r := &Report{}
	if version != arch.Spec().Nvdisasm {
		r.Variances = map[Variance]int{}
	}
	for chunk := range slices.Chunk(words, wordsAtOnce) {
		verdicts, err := o.Ask(ctx, chunk)
		if err != nil {
			return nil, err
		}
		for i, v := range verdicts {
			r.add(arch, chunk[i], v)
		}
	}
	slices.SortStableFunc(r.Mismatches, func(a, b *Mismatch) int { return b.Count - a.Count })
	return r, nil
}

func (r *Report) add(arch *sass.Arch, w isa.Word, v oracle.Verdict) {
	inst, err := sass.Decode(arch, w, uint64(v.Addr))
	m := Mismatch{Word: w, Nvdisasm: v.Text, Spec: sass.Format(inst)}
	switch valid := v.Outcome == oracle.Valid; {
	case !valid && err != nil:
		r.Refused++
		return
	case valid && m.Spec == v.Text:
		r.Equal++
		return
	case r.Variances != nil && isWithheld(arch.Spec(), w, err == nil, v):
		r.Variances[withheld]++
		return
	case r.Variances != nil && valid && err == nil && variancesBetween(m.Spec, v.Text, w) != nil:
		r.Equal++
		for _, variance := range variancesBetween(m.Spec, v.Text, w) {
			r.Variances[variance]++
		}
		return
	case err != nil:
		m.Kind, m.Spec = "the spec refuses what nvdisasm prints", err.Error()
	case valid:
		m.Kind = "the texts differ"
	default:
		m.Kind, m.Nvdisasm = "the spec prints what nvdisasm refuses", strings.TrimSpace("("+v.Outcome.String()+") "+v.Text)
	}
	r.Different++
	known := slices.IndexFunc(r.Mismatches, func(other *Mismatch) bool {
		return other.Kind == m.Kind && other.Word.Opcode() == w.Opcode()
	})
	if known < 0 {
		known, r.Mismatches = len(r.Mismatches), append(r.Mismatches, new(m))
	}
	r.Mismatches[known].Count++
}

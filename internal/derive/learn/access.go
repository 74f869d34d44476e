package learn

import (
	"context"
	"fmt"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/internal/derive/ptxas"
	"github.com/sassatlas/sassatlas/isa"
)

// A marker gives the life-range marks of each word, or nil where it has none. [oracle.Nvdisasm] is one.
type marker interface {
	Marks(ctx context.Context, words []isa.Word) ([][]oracle.Mark, error)
}

// maxAccessRounds bounds the processes that one architecture costs. A table that is not settled by then is unknown.
const maxAccessRounds = 16

// deriveAccess sets the Access of every form. All forms share each round's process. The compiled words of a form add
// to its probes, and show which groups of registers are aligned. The kernels show where life ranges are wrong.
func deriveAccess(ctx context.Context, spec *isa.Spec, m marker, compiled map[*isa.Form][]isa.Word, kernels []ptxas.Result) error {
	var studies []*study
	var pending []*probe
	for _, f := range spec.Forms {
		s := newStudy(spec, f)
		studies, pending = append(studies, s), append(pending, s.firstProbes(compiled[f])...)
	}
	for round := 0; len(pending) > 0 && round < maxAccessRounds; round++ {
		if err := measure(ctx, m, pending); err != nil {
			return fmt.Errorf("measuring reads and writes: %w", err)
		}
		pending = nil
		for _, s := range studies {
			pending = append(pending, s.nextProbes()...)
		}
	}
	for _, s := range studies {
		s.form.Access = s.access()
	}
	markSources(spec)
	dropRefuted(spec, kernels)
	addAlignment(spec, compiled)
	return nil
}

// measure fills in the probes' answers. Where one operand's registers run into the next one's, it asks again with
// each of them alone.
func measure(ctx context.Context, m marker, probes []*probe) error {
	words := make([]isa.Word, len(probes))
	for i, p := range probes {
		words[i] = p.word
	}
	marks, err := m.Marks(ctx, words)
	if err != nil {
		return err
	}
	type retry struct {
		*probe
		register int
	}
	var retries []retry
	words = nil
	for i, p := range probes {
		var crowded []int
		p.answers, crowded = p.study.read(p.word, marks[i])
		for _, register := range crowded {
			retries, words = append(retries, retry{p, register}), append(words, p.study.alone(p.word, register))
		}
	}
	if marks, err = m.Marks(ctx, words); err != nil {
		return err
	}
	for i, r := range retries {
		r.answers[r.register] = r.study.readAlone(words[i], r.register, marks[i])
	}
	return nil
}

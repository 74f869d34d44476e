package solve

import (
	"math/rand/v2"
	"slices"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A sample is a word with its verdict.
type sample struct {
	word isa.Word
	oracle.Verdict
	readable bool // some variant's layout reads it
	excused  bool // nothing more can be learned from it
}

func (s *sample) printed() bool { return s.Outcome >= oracle.Reserved }

// An opcode is the notebook and the state of solving one opcode.
type opcode struct {
	code    isa.Opcode
	random  *rand.Rand
	samples []*sample
	byWord  map[isa.Word]*sample
	live    bool // nvdisasm has accepted some word

	variants     []*variant      // where several claim a word, the first has it
	decoder      *sass.Arch      // of the variants' current forms
	failures     map[string]int  // by shape: seeds that gave no variant
	repaired     map[string]bool // by shape
	selectorBase isa.Word        // stays the same, so that a later challenge repeats most of an earlier one's selectorWords

	forms       []*isa.Form // the result
	unexplained string
}

func newOpcode(code isa.Opcode) *opcode {
	return &opcode{
		code:     code,
		random:   rand.New(rand.NewPCG(uint64(code), 0)),
		byWord:   map[isa.Word]*sample{},
		failures: map[string]int{},
		repaired: map[string]bool{},
	}
}

func (o *opcode) add(w isa.Word) *sample {
	s := &sample{word: w}
	o.samples, o.byWord[w] = append(o.samples, s), s
	return s
}

// ask returns a sample for each word, and waits only if some are new.
func (o *opcode) ask(wait waiter, words []isa.Word) []*sample {
	if missing := slices.DeleteFunc(slices.Clone(words), func(w isa.Word) bool { return o.byWord[w] != nil }); len(missing) > 0 {
		wait(missing)
	}
	samples := make([]*sample, len(words))
	for i, w := range words {
		samples[i] = o.byWord[w]
	}
	return samples
}

// forget frees the notebook.
func (o *opcode) forget() {
	o.samples, o.byWord, o.variants, o.decoder = nil, map[isa.Word]*sample{}, nil, nil
}

// These stop an opcode whose behaviour the model cannot hold.
const (
	maxRefinements = 40
	maxDeadEnds    = 3
)

// solve goes back to the earliest stage that has work, until a round of fresh words finds nothing new.
func (o *opcode) solve(wait waiter) {
	challenges, refinements, deadEnds := 0, 0, 0
	for clean := false; refinements < maxRefinements && deadEnds < maxDeadEnds; {
		if o.discover(wait) || o.tabulate(wait) {
			clean = false
		} else if wrong := o.mispredicted(); len(wrong) > 0 {
			if !o.refine(wait, wrong) {
				deadEnds++
			}
			refinements, clean = refinements+1, false
		} else if !clean {
			o.challenge(wait, challenges)
			challenges, clean = challenges+1, true
		} else if !o.repair(wait) {
			break
		}
	}
	o.tabulate(wait)
}

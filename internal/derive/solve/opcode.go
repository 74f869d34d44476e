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
	readable bool // some variant's layout accounts for its numbers
	excused  bool // it was looked into in vain, and is passed over until the final check
}

func (s *sample) printed() bool { return s.Outcome >= oracle.Reserved }

// An opcode holds all that has been asked about one opcode, and the state of solving it.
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
	selectorBase isa.Word        // fixed once, so that later calls of selectorWords give mostly known words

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

// forget frees the samples, and all that rests on them.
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

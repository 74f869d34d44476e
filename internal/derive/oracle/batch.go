package oracle

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/sassatlas/sassatlas/isa"
)

const (
	// A process costs as much as 20,000 words, and about 2 KB of memory a word. Batches are cut by size alone, so
	// that a word's address does not depend on the number of cores.
	batchWords = 80_000
	// maxProcesses keeps all the processes together near 1 GiB.
	maxProcesses = 8
	// A batch that loses more words than this to crashes shows a broken program, not bad words.
	maxCrashes = 64
)

// marker is a word that nvdisasm rejects, with its address, on every architecture.
var marker = isa.Word{Lo: 1}

// Ask runs nvdisasm on all cores. A word that makes it give up, crash or hang is Fatal, and costs no other word.
func (n *Nvdisasm) Ask(ctx context.Context, words []isa.Word) ([]Verdict, error) {
	verdicts := make([]Verdict, len(words))
	var asked []int
	for i, w := range words {
		// nvdisasm rejects all of opcode 0, but does not always say where.
		if w.Lo&0xfff != 0 {
			asked = append(asked, i)
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxProcesses))
	for batches := (len(asked) + batchWords - 1) / batchWords; batches > 0; batches-- {
		b := &batch{Nvdisasm: n, ctx: ctx, words: words, verdicts: verdicts}
		share := asked[:len(asked)/batches]
		asked = asked[len(share):]
		group.Go(func() error { return b.settle(share) })
	}
	return verdicts, group.Wait()
}

// A batch fills in some of the verdicts. Its methods take indexes into words.
type batch struct {
	*Nvdisasm
	ctx      context.Context
	words    []isa.Word
	verdicts []Verdict
	crashes  int
}

// settle runs until nvdisasm prints: it prints nothing as long as it rejects any word.
func (b *batch) settle(open []int) error {
	for len(open) > 0 {
		words := make([]isa.Word, len(open))
		for i, index := range open {
			words[i] = b.words[index]
		}
		result, err := b.run(b.ctx, words)
		switch {
		case err != nil:
			return err
		case result.printed != nil:
			for i, index := range open {
				b.verdicts[index] = result.printed[i]
			}
			return nil
		case result.fatal:
			if open, err = b.dropFatal(open); err != nil {
				return err
			}
		case len(result.rejected) > 0:
			open = without(open, result.rejected)
		default:
			return b.halve(open, result.complaint)
		}
	}
	return nil
}

// dropFatal returns the words that are neither fatal nor rejected. nvdisasm names a false address for a fatal word,
// but first reports the rejected words before it, so a marker after every word shows how far it came.
func (b *batch) dropFatal(open []int) (kept []int, err error) {
	for window := len(open); len(open) > 0; {
		part := open[:min(window, len(open))]
		var words []isa.Word
		for _, index := range part {
			words = append(words, b.words[index], marker)
		}
		result, err := b.run(b.ctx, words)
		if err != nil {
			return nil, err
		}
		passed := 0
		for ; result.rejected[2*passed+1]; passed++ {
			if !result.rejected[2*passed] {
				kept = append(kept, part[passed])
			}
		}
		switch {
		case passed == len(part):
			window *= 8
		case result.fatal:
			b.verdicts[part[passed]].Outcome = Fatal
			// Fatal words come in crowds, and nvdisasm loads a whole file before it stops.
			passed, window = passed+1, 2000
		default:
			return kept, b.halve(open, result.complaint)
		}
		open = open[passed:]
	}
	return kept, nil
}

// halve finds the words behind a crash, a hang or an error without an address.
func (b *batch) halve(open []int, complaint string) error {
	if len(open) == 1 {
		b.verdicts[open[0]].Outcome = Fatal
		if b.crashes++; b.crashes > maxCrashes {
			return fmt.Errorf("%s fails on word after word: %s", b.Path, complaint)
		}
		return nil
	}
	if err := b.settle(open[:len(open)/2]); err != nil {
		return err
	}
	return b.settle(open[len(open)/2:])
}

func without(open []int, positions map[int]bool) []int {
	kept := slices.Clone(open)[:0]
	for i, index := range open {
		if !positions[i] {
			kept = append(kept, index)
		}
	}
	return kept
}

// Package stats counts the instructions of a binary.
package stats

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/program"
)

// A Mix is how often each instruction stands in the code for one architecture.
type Mix struct {
	Arch         string  `json:"arch"`
	Functions    int     `json:"functions"`
	Instructions int     `json:"instructions"`
	Counts       []Count `json:"counts"` // the most frequent first
}

// A Count is how often one mnemonic stands. Words that are no instruction count as ".inst".
type Count struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Options are the choices that Mixes offers.
type Options struct {
	Modifiers bool               // count IMAD.WIDE apart from IMAD
	Warn      func(cause string) // hears of cubins that are skipped
}

// Mixes counts the selected instructions, for each architecture from the oldest on.
func Mixes(ctx context.Context, b *program.Binary, s program.Selection, options Options) ([]Mix, error) {
	type tally struct {
		*program.Batch
		counts map[string]*int
	}
	counts, functions := map[cubin.Arch]map[string]int{}, map[cubin.Arch]int{}
	for t, err := range program.Walk(ctx, b, s, func(b *program.Batch) tally { return tally{b, count(b, options.Modifiers)} }) {
		if err != nil {
			return nil, err
		}
		t.Unit.WarnIfSkipped(options.Warn)
		if len(t.Indexes) == 0 {
			continue
		}
		arch := t.Unit.Entry.Arch
		functions[arch] += len(t.Indexes)
		if counts[arch] == nil {
			counts[arch] = map[string]int{}
		}
		for name, n := range t.counts {
			counts[arch][name] += *n
		}
	}
	var mixes []Mix
	for _, arch := range slices.SortedFunc(maps.Keys(counts), compareArchs) {
		mix := Mix{Arch: arch.String(), Functions: functions[arch], Counts: []Count{}}
		for name, n := range counts[arch] {
			mix.Counts, mix.Instructions = append(mix.Counts, Count{name, n}), mix.Instructions+n
		}
		slices.SortFunc(mix.Counts, func(a, b Count) int { return cmp.Or(b.Count-a.Count, strings.Compare(a.Name, b.Name)) })
		mixes = append(mixes, mix)
	}
	return mixes, nil
}

func compareArchs(a, b cubin.Arch) int { return cmp.Or(a.SM-b.SM, strings.Compare(a.Suffix, b.Suffix)) }

// count holds pointers, since a map is read by a key in bytes without an allocation, but not written.
func count(b *program.Batch, modifiers bool) map[string]*int {
	counts := map[string]*int{}
	var name []byte
	for _, f := range b.Functions() {
		for i := range f.Code {
			inst := &f.Code[i]
			name = append(name[:0], cmp.Or(inst.Mnemonic(), ".inst")...)
			if form := inst.Form(); form != nil && modifiers {
				for m := range form.Modifiers {
					name = form.Modifiers[m].AppendText(name, inst.Word(), inst.Addr())
				}
			}
			n := counts[string(name)]
			if n == nil {
				n = new(int)
				counts[string(name)] = n
			}
			*n++
		}
	}
	return counts
}

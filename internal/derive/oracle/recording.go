package oracle

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// A Recording is an oracle that answers from stored verdicts, so that tests need no nvdisasm.
// Words that it lacks go to Live and are stored; without Live they are an error.
type Recording struct {
	Verdicts map[isa.Word]Verdict
	Live     Oracle
}

// Ask implements [Oracle].
func (r *Recording) Ask(ctx context.Context, words []isa.Word) ([]Verdict, error) {
	missing := slices.DeleteFunc(slices.Clone(words), func(w isa.Word) bool {
		_, known := r.Verdicts[w]
		return known
	})
	if len(missing) > 0 {
		if r.Live == nil {
			return nil, fmt.Errorf("word %v was not recorded", missing[0])
		}
		fresh, err := r.Live.Ask(ctx, missing)
		if err != nil {
			return nil, err
		}
		for i, w := range missing {
			r.Verdicts[w] = fresh[i]
		}
	}
	verdicts := make([]Verdict, len(words))
	for i, w := range words {
		verdicts[i] = r.Verdicts[w]
	}
	return verdicts, nil
}

// Save writes a line for each word: its two halves, its address, its outcome and its text.
func (r *Recording) Save(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, word := range slices.SortedFunc(maps.Keys(r.Verdicts), func(a, b isa.Word) int {
		return cmp.Or(cmp.Compare(a.Opcode(), b.Opcode()), cmp.Compare(a.Hi, b.Hi), cmp.Compare(a.Lo, b.Lo))
	}) {
		v := r.Verdicts[word]
		_, _ = fmt.Fprintf(out, "%016x %016x %x %d %s\n", word.Hi, word.Lo, v.Addr, v.Outcome, v.Text) // Flush reports it
	}
	return out.Flush()
}

// LoadRecording reads what [Recording.Save] wrote.
func LoadRecording(in io.Reader) (*Recording, error) {
	r := &Recording{Verdicts: map[isa.Word]Verdict{}}
	lines := bufio.NewScanner(in)
	for line := 1; lines.Scan(); line++ {
		var numbers [4]uint64
		rest := lines.Text()
		for i := range numbers {
			var field string
			var err error
			field, rest, _ = strings.Cut(rest, " ")
			if numbers[i], err = strconv.ParseUint(field, 16, 64); err != nil {
				return nil, fmt.Errorf("recording, line %d: %w", line, err)
			}
		}
		r.Verdicts[isa.Word{Hi: numbers[0], Lo: numbers[1]}] = Verdict{strings.Clone(rest), uint32(numbers[2]), Outcome(numbers[3])}
	}
	return r, lines.Err()
}

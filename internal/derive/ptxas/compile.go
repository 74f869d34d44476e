package ptxas

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/cubin"
)

// A Result is what one spelling became on one architecture.
type Result struct {
	Spelling
	// Target is the first of sm_N, sm_Nf and sm_Na that took the spelling. It is empty if none did.
	Target string
	// Refusal is what ptxas said for the last target, if Target is empty.
	Refusal string
	// Code is the whole kernel, 16 bytes a word, from address 0.
	Code []byte
	// Own lists, in rising order, the indexes of the words that are there for the instruction, with any moves,
	// loops and calls that it needs, but not the routines that it calls.
	// It is empty if the instruction needs no word or merged into a neighbour.
	Own []int
}

// Compiled reports whether any target of the architecture took the spelling.
func (r Result) Compiled() bool { return r.Target != "" }

// NeedsSuffix reports whether the plain target refused the spelling and the `a` target, perhaps also `f`, takes it.
func (r Result) NeedsSuffix() bool {
	return strings.HasSuffix(r.Target, "a") || strings.HasSuffix(r.Target, "f")
}

// Compile compiles the spellings for an architecture such as "sm_90", and returns a result for each, in order.
// It uses the ptxas at path or, if path is empty, the first on PATH or under CUDA_HOME that knows the architecture.
// It runs one process at a time.
func Compile(ctx context.Context, path, arch string, spellings []Spelling) (results []Result, err error) {
	dir, err := os.MkdirTemp("", "sassatlas-ptx-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	a, err := findAssembler(ctx, path, arch, dir)
	if err != nil {
		return nil, err
	}
	results = make([]Result, len(spellings))
	pending := make([]*Result, len(spellings))
	for i, s := range spellings {
		results[i].Spelling = s
		pending[i] = &results[i]
	}
	for _, suffix := range []string{"", "f", "a"} {
		for batch := range slices.Chunk(pending, spellingsPerModule) {
			if err := a.compile(ctx, arch+suffix, batch); errors.Is(err, errUnknownTarget) {
				break
			} else if err != nil {
				return nil, fmt.Errorf("compiling PTX for %s: %w", arch+suffix, err)
			}
		}
		pending = slices.DeleteFunc(pending, (*Result).Compiled)
	}
	return results, nil
}

const spellingsPerModule = 100

// compile fills in a batch of results. When ptxas refuses the module,
// it goes on without the spellings that were named, or by halves if none was.
func (a *assembler) compile(ctx context.Context, target string, batch []*Result) error {
	if len(batch) == 0 {
		return nil
	}
	spellings := make([]Spelling, len(batch))
	for i, r := range batch {
		spellings[i] = r.Spelling
	}
	binary, err := a.assemble(ctx, target, module(a.version, target, spellings))
	if err == nil {
		return collect(binary, target, batch)
	}
	var refused *refusal
	if !errors.As(err, &refused) {
		return err
	}
	complaints := refused.bySpelling()
	var rest []*Result
	for i, r := range batch {
		if complaint, ok := complaints[i]; ok {
			r.Refusal = complaint
		} else {
			rest = append(rest, r)
		}
	}
	switch {
	case len(rest) < len(batch):
		return a.compile(ctx, target, rest)
	case len(batch) == 1 && batch[0].isVariant: // ptxas crashes on a few, such as a prefetch of a fixed address
		batch[0].Refusal = refused.Error()
		return nil
	case len(batch) == 1:
		return fmt.Errorf("%s: %w", batch[0].Text, err)
	}
	if err := a.compile(ctx, target, batch[:len(batch)/2]); err != nil {
		return err
	}
	return a.compile(ctx, target, batch[len(batch)/2:])
}

// collect fills in a batch of results from their cubin.
func collect(binary []byte, target string, batch []*Result) error {
	parsed, err := cubin.Parse(binary)
	if err != nil {
		return err
	}
	lines, err := readLines(binary)
	if err != nil {
		return fmt.Errorf("reading the line table: %w", err)
	}
	functions := map[string]cubin.Function{}
	for _, f := range parsed.Functions {
		functions[f.Name] = f
	}
	for i, r := range batch {
		f, marker := functions[kernelName(i)], lines[sourceLine(i, partMarker)]
		if f.Code == nil || marker == nil {
			return fmt.Errorf("%s: the cubin lacks its kernel or its lines", r.Text)
		}
		r.Target, r.Refusal, r.Code = target, "", slices.Clone(f.Code)
		r.Own = r.ownWords(f.Code, marker[0], lines[sourceLine(i, partInstruction)])
	}
	return nil
}

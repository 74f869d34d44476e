package listing

import (
	"bytes"
	"flag"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/isa"
)

var (
	libraryPath = flag.String("library", "", "a file with GPU code for the Library tests and benchmarks")
	libraryArch = flag.String("arch", "", "only this architecture of the library; sm_90 in the benchmarks if not set")
	sample      = flag.Bool("sample", false, "give NVIDIA's programs only enough of the library's functions to hold every form")
)

func needLibrary(t testing.TB) {
	t.Helper()
	if *libraryPath == "" {
		t.Skip("needs -library")
	}
}

func library(t testing.TB) []byte {
	t.Helper()
	needLibrary(t)
	data, err := os.ReadFile(*libraryPath)
	must(t, err)
	return data
}

func TestLibraryDecodes(t *testing.T) {
	mixes, err := opened(t, library(t)).Stats(t.Context(), Selection{Arch: *libraryArch}, StatsOptions{Warn: func(cause string) { t.Error(cause) }})
	must(t, err)
	for _, mix := range mixes {
		t.Logf("%s: %d instructions", mix.Arch, mix.Instructions)
		if i := slices.IndexFunc(mix.Counts, func(c Count) bool { return c.Name == ".inst" }); i >= 0 {
			t.Errorf("%s: %d words do not decode", mix.Arch, mix.Counts[i].Count)
		}
	}
}

// Patch assembles every line, so this also proves that the exact text holds every bit.
func TestLibraryPatchesBack(t *testing.T) {
	data := library(t)
	b := opened(t, data)
	r, w := io.Pipe()
	defer func() { _ = r.Close() }()
	go func() { w.CloseWithError(b.Write(t.Context(), w, Selection{Arch: *libraryArch}, Style{Exact: true})) }()
	var result bytes.Buffer
	changed, err := b.Patch(t.Context(), &result, r, PatchOptions{})
	if must(t, err); changed != (Patched{}) || !bytes.Equal(result.Bytes(), data) {
		t.Errorf("the file changed: %+v", changed)
	}
}

// eachSample visits each cubin with the names of the functions to check in it. With -sample, those are the
// shortest function that holds each form on each architecture.
func eachSample(t *testing.T, visit func(t *testing.T, data []byte, names []string)) {
	type use struct {
		arch cubin.Arch
		form *isa.Form
	}
	var all []*function
	shortest := map[use]*function{}
	for u := range opened(t, library(t)).units(t.Context(), Selection{Arch: *libraryArch}, withCode) {
		must(t, u.err)
		for _, f := range u.functions {
			for offset := 0; offset < len(f.Code); offset += isa.WordSize {
				key := use{f.entry.Arch, f.decode(offset).Form()}
				if other := shortest[key]; other == nil || len(f.Code) < len(other.Code) {
					shortest[key] = f
				}
			}
		}
		all = append(all, u.functions...)
		u.release()
	}
	if *sample {
		chosen := slices.Collect(maps.Values(shortest))
		all = slices.DeleteFunc(all, func(f *function) bool { return !slices.Contains(chosen, f) })
	}
	names, instructions := map[*cubin.Entry][]string{}, 0
	for _, f := range all {
		names[f.entry], instructions = append(names[f.entry], f.Name), instructions+len(f.Code)/isa.WordSize
	}
	t.Logf("%d instructions in %d functions of %d cubins", instructions, len(all), len(names))
	for e, names := range names {
		t.Run(e.Name(), func(t *testing.T) {
			t.Parallel()
			data, err := e.Unpack(nil)
			must(t, err)
			visit(t, data, names)
		})
	}
}

// It takes as long as cuobjdump does: half a minute for a million instructions.
func TestLibraryMatchesCuobjdump(t *testing.T) {
	eachSample(t, func(t *testing.T, data []byte, names []string) {
		var options []string
		if *sample {
			options = []string{"-fun", strings.Join(names, ",")}
		}
		if want, got := dumped(t, data, options...), undecorated(listed(t, data, Style{Exact: true}, names...)); !slices.Equal(want, got) {
			t.Errorf("-cuobjdump +listing:\n%.2000s", cmp.Diff(want, got))
		}
	})
}

// Each function gives up its last NOP for one at its start, so that all else moves.
func TestLibraryShifts(t *testing.T) {
	lastNOP := regexp.MustCompile(`(?m)^.*NOP ;\n((?:\S+:\n)?\n)\z`)
	eachSample(t, func(t *testing.T, data []byte, names []string) {
		var accepted string
		for _, name := range names {
			text := listed(t, data, Style{Exact: true}, name)
			if !lastNOP.MatchString(text) {
				continue
			}
			text = strings.Replace(lastNOP.ReplaceAllString(text, "$1"), "\n"+indent, "\n"+nop+"\n", 1)
			if _, _, err := patch(t, data, text); err != nil {
				t.Logf("refused: %v", err)
			} else {
				t.Log("shifted")
				accepted += text
			}
		}
		if accepted == "" {
			return
		}
		result, _, err := patch(t, data, accepted)
		must(t, err)
		if before, after := meaning(t, data), meaning(t, result); !slices.Equal(before, after) {
			t.Errorf("-before +after:\n%.2000s", cmp.Diff(before, after))
		}
	})
}

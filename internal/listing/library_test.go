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
	libraryPath = flag.String("library", "../../cubin/testdata/library.so", "a file with GPU code for the Library tests and benchmarks")
	libraryArch = flag.String("arch", "", "only this architecture of the library; sm_90 in the benchmarks if not set")
	sample      = flag.Bool("sample", false, "give NVIDIA's programs only enough of the library's cubins to hold every form")
)

func library(t testing.TB) []byte {
	t.Helper()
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

// eachCubin visits each cubin that has code, with the names of its functions. With -sample, it visits only the
// smallest cubin that holds each form on each architecture.
func eachCubin(t *testing.T, visit func(t *testing.T, data []byte, names []string)) {
	type use struct {
		arch cubin.Arch
		form *isa.Form
	}
	names, sizes, smallest := map[*cubin.Entry][]string{}, map[*cubin.Entry]int{}, map[use]*cubin.Entry{}
	for u := range opened(t, library(t)).units(t.Context(), Selection{Arch: *libraryArch}, withCode) {
		must(t, u.err)
		e, forms := u.entry, map[*isa.Form]bool{}
		for _, f := range u.functions {
			names[e], sizes[e] = append(names[e], f.Name), sizes[e]+len(f.Code)/isa.WordSize
			for offset := 0; offset < len(f.Code); offset += isa.WordSize {
				forms[f.decode(offset).Form()] = true
			}
		}
		for form := range forms {
			if other := smallest[use{e.Arch, form}]; other == nil || sizes[e] < sizes[other] {
				smallest[use{e.Arch, form}] = e
			}
		}
		u.release()
	}
	if *sample {
		chosen := slices.Collect(maps.Values(smallest))
		maps.DeleteFunc(names, func(e *cubin.Entry, _ []string) bool { return !slices.Contains(chosen, e) })
	}
	instructions := 0
	for e, names := range names {
		instructions += sizes[e]
		t.Run(e.Name(), func(t *testing.T) {
			t.Parallel()
			data, err := e.Unpack(nil)
			must(t, err)
			visit(t, data, names)
		})
	}
	t.Logf("%d instructions in %d cubins", instructions, len(names))
}

// It takes as long as cuobjdump does: up to a minute for a million instructions.
func TestLibraryMatchesCuobjdump(t *testing.T) {
	eachCubin(t, func(t *testing.T, data []byte, _ []string) {
		if want, got := dumped(t, data), undecorated(listed(t, data, Style{Exact: true})); !slices.Equal(want, got) {
			t.Errorf("-cuobjdump +listing:\n%.2000s", cmp.Diff(want, got))
		}
	})
}

// Each function gives up its last NOP for one at its start, so that all else moves.
func TestLibraryShifts(t *testing.T) {
	lastNOP := regexp.MustCompile(`(?m)^.*NOP ;\n((?:\S+:\n)?\n)\z`)
	eachCubin(t, func(t *testing.T, data []byte, names []string) {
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

package learn

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/oracle"
	"github.com/sassatlas/sassatlas/internal/testenv"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

var (
	accessArch  = flag.String("access.arch", "sm_90", "the architecture whose reads and writes to check")
	accessSpecs = flag.String("access.specs", "../../specs", "the folder of specs")
	accessFiles = flag.String("access.files", "../../cubin/testdata/*.cubin", "patterns of binaries, separated as in PATH")

	accessCubins  = flag.Int("access.cubins", 20, "the most cubins to compare")
	accessLargest = flag.Int("access.largest", 1<<20, "the size of the largest cubin to compare")
)

// TestAccessOfRealKernels counts the words whose reads and writes are known, and compares them with the life ranges
// of the smallest cubins that between them hold every spelling. docs/reads-writes.md has its figures for libraries.
func TestAccessOfRealKernels(t *testing.T) {
	nvdisasm := testenv.Nvdisasm(t, *accessArch)
	spec, err := specs.LoadDir(*accessSpecs, *accessArch)
	if err != nil {
		t.Fatal(err)
	}
	arch := sass.NewArch(spec)
	total, measured, gaps := 0, 0, map[string]int{}
	smallest := map[string]*[]byte{} // by spelling
	eachCubin(t, spec.Arch, func(data []byte, c *cubin.Cubin) {
		counts := map[isa.Word]int{}
		for _, f := range c.Functions {
			for word := range slices.Chunk(f.Code, isa.WordSize) {
				counts[isa.LoadWord(word)]++
			}
		}
		for w, count := range counts {
			inst, err := sass.Decode(arch, w, 0)
			if total += count; err != nil {
				gaps["undecoded"] += count
				continue
			}
			a := inst.Access()
			if a.Gap != isa.Unmeasured && !slices.ContainsFunc(inst.Form().Access.Registers, func(r isa.RegisterAccess) bool {
				_, known := r.At(w)
				return !known
			}) {
				measured += count
			}
			if a.Gap != isa.NoGap {
				gaps[string(a.Gap)+" "+inst.Mnemonic()] += count
			}
			if slices.ContainsFunc(slices.Concat(a.Reads, a.Writes), sass.Group.Misaligned) {
				t.Errorf("%v counts as misaligned", inst)
			}
			if key := w.Opcode().String() + spellingOf(inst); smallest[key] == nil || len(data) < len(*smallest[key]) {
				smallest[key] = &data
			}
		}
	})
	compared, done := 0, map[*[]byte]bool{}
	for _, key := range slices.Sorted(maps.Keys(smallest)) {
		if data := smallest[key]; !done[data] && len(*data) <= *accessLargest {
			done[data], compared = true, compared+compareLifeRanges(t, nvdisasm, arch, *data)
		}
		if len(done) == *accessCubins {
			break
		}
	}
	complete := total
	for _, count := range gaps {
		complete -= count
	}
	percent := func(count int) float64 { return 100 * float64(count) / float64(total) }
	t.Logf("%s: %d words, %.3f%% with every register field known, %.3f%% without a gap; gaps: %v; %d compared in %d cubins",
		spec.Arch, total, percent(measured), percent(complete), gaps, compared, len(done))
	if compared == 0 {
		t.Error("no word was compared")
	}
}

func eachCubin(t *testing.T, encoding string, visit func([]byte, *cubin.Cubin)) {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, pattern := range filepath.SplitList(*accessFiles) {
		paths, err := filepath.Glob(pattern)
		check(err)
		for _, path := range paths {
			in, err := os.Open(path)
			check(err)
			info, err := in.Stat()
			check(err)
			file, err := cubin.NewFile(in, info.Size())
			check(err)
			for _, e := range file.Entries {
				if name, _ := specs.Canonical(e.Arch.String()); name == encoding && e.SkipReason() == "" {
					data, err := e.Unpack(nil)
					check(err)
					c, err := cubin.Parse(data)
					check(err)
					visit(data, c)
				}
			}
			check(in.Close())
		}
	}
}

func compareLifeRanges(t *testing.T, nvdisasm *oracle.Nvdisasm, arch *sass.Arch, data []byte) (compared int) {
	lines, err := nvdisasm.LifeRanges(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	c, _ := cubin.Parse(data) // it has been parsed before
	code, shown := map[string][]byte{}, map[[2]string]bool{}
	for _, f := range c.Functions {
		code[f.Name] = f.Code
	}
	for _, line := range lines {
		for _, m := range line.Marks {
			shown[[2]string{line.Function, m.File}] = true
		}
	}
	reported := map[string]bool{}
	for _, line := range lines {
		inst, _ := sass.Decode(arch, isa.LoadWord(code[line.Function][line.Offset:]), uint64(line.Offset))
		a := inst.Access()
		if a.Gap != isa.NoGap && a.Gap != isa.WholeFile {
			continue
		}
		// A file in which nothing is ever live has no column.
		want := slices.DeleteFunc(marksOf(a), func(m oracle.Mark) bool { return !shown[[2]string{line.Function, m.File}] })
		if compared++; !slices.Equal(want, line.Marks) && !reported[inst.Mnemonic()] {
			reported[inst.Mnemonic()] = true
			t.Errorf("%v (%v): reads %v and writes %v, but nvdisasm marks %v", inst, sass.Encode(inst), a.Reads, a.Writes, line.Marks)
		}
	}
	return compared
}

// marksOf returns the marks that life ranges would show for an access.
func marksOf(a sass.Access) []oracle.Mark {
	marks := []oracle.Mark{}
	for _, file := range []string{"R", "P", "UR", "UP"} {
		low, high, _ := oracle.Tracked(file)
		for n := low; n <= high; n++ {
			holds := func(g sass.Group) bool {
				return g.First.File == file && g.First.Number <= n && n < g.First.Number+g.Count
			}
			m := oracle.Mark{File: file, Number: n, Read: slices.ContainsFunc(a.Reads, holds), Written: slices.ContainsFunc(a.Writes, holds)}
			if m.Read || m.Written {
				marks = append(marks, m)
			}
		}
	}
	return marks
}

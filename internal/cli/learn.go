package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/sassatlas/sassatlas/internal/atomicfile"
	"github.com/sassatlas/sassatlas/internal/derive/learn"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/specs"
)

type learnJob struct {
	dir     string
	archs   []string
	only    []string
	sources learn.Sources
}

func (a *app) learnCommand() *cobra.Command {
	var job learnJob
	c := &cobra.Command{
		Use:   "learn --spec DIR [LIBRARY...]",
		Short: "Add to specs what compiled code teaches",
		Long: "Add to the specs in DIR what the given binaries and the built-in PTX kernels teach: the compiler's values for\n" +
			"ignored bits, how often each form is used, the registers that it reads and writes, and what PTX becomes.\n" +
			"It needs nvdisasm and ptxas. What a spec had learned before is replaced, so name all the binaries in one run.",
		Example: "  sassatlas learn --spec specs libcurand.so libnvjpeg.so libcublas.so libcublasLt.so",
		RunE: func(c *cobra.Command, paths []string) error {
			if job.dir = a.specDir; job.dir == "" {
				return usagef("learn changes specs in place: name their folder with --spec")
			}
			for _, name := range job.only {
				part, err := learn.ParsePart(name)
				if err != nil {
					return usageError{err}
				}
				job.sources.Only = append(job.sources.Only, part)
			}
			for _, path := range paths {
				file, err := os.Open(path)
				if err != nil {
					return err
				}
				defer func() { _ = file.Close() }()
				if err := job.addLibrary(file); err != nil {
					return err
				}
			}
			return job.run(c.Context(), c.ErrOrStderr())
		},
	}
	c.Flags().StringSliceVar(&job.archs, "arch", nil, "only these `architectures`, with commas between them (default: all in DIR)")
	c.Flags().StringSliceVar(&job.only, "only", nil,
		"learn just these `parts` again, with commas between them, and keep the rest: "+learn.PartNames())
	c.Flags().StringVar(&job.sources.Nvdisasm, "nvdisasm", "", nvdisasmUsage)
	c.Flags().StringVar(&job.sources.Ptxas, "ptxas", "", "the ptxas `program` (default: found as nvdisasm is)")
	return c
}

func (j *learnJob) addLibrary(file *os.File) error {
	r, size, err := randomAccess(file)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name(), err)
	}
	library, err := learn.NewLibrary(file.Name(), r, size)
	j.sources.Libraries = append(j.sources.Libraries, library)
	return err
}

func (j *learnJob) run(ctx context.Context, stderr io.Writer) error {
	targets, err := j.loadSpecs()
	if err != nil {
		return err
	}
	var printing sync.Mutex
	err = learn.Learn(ctx, targets, j.sources, func(s learn.Summary) {
		printing.Lock()
		defer printing.Unlock()
		_, _ = fmt.Fprintln(stderr, s)
	})
	if err != nil {
		return err
	}
	for _, spec := range targets {
		if err := atomicfile.Write(filepath.Join(j.dir, specs.FileName(spec.Arch)), spec.Marshal(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// loadSpecs returns the specs that are to learn, and makes the folder's others their neighbours.
func (j *learnJob) loadSpecs() (targets []*isa.Spec, err error) {
	entries, err := os.ReadDir(j.dir)
	if err != nil {
		return nil, err
	}
	var names, wanted []string
	for _, e := range entries {
		if name, ok := strings.CutSuffix(e.Name(), specs.FileName("")); ok {
			names = append(names, name)
		}
	}
	for _, arch := range j.archs {
		name, err := specs.Canonical(arch)
		if err != nil {
			return nil, err
		}
		wanted = append(wanted, name)
	}
	if names = slices.Compact(slices.Sorted(slices.Values(append(names, wanted...)))); len(names) == 0 {
		return nil, fmt.Errorf("%s holds no spec; sassatlas solve writes one", j.dir)
	}
	for _, name := range names {
		switch spec, err := specs.LoadDir(j.dir, name); {
		case err != nil:
			return nil, err
		case wanted == nil || slices.Contains(wanted, name):
			targets = append(targets, spec)
		default:
			j.sources.Neighbours = append(j.sources.Neighbours, spec)
		}
	}
	return targets, nil
}

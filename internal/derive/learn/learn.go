// Package learn adds to specs what compiled code teaches and nvdisasm's text cannot: the compiler's values for the
// bits that a text leaves open, how often each form is used, which registers it touches, what PTX becomes,
// and its timing.
package learn

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/sassatlas/sassatlas/internal/derive/library"
	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/internal/derive/ptxas"
	"github.com/sassatlas/sassatlas/isa"
)

// Sources are what [Learn] learns from, beside the kernels of package ptxas.
type Sources struct {
	Libraries []library.Library
	// Neighbours are specs of other architectures. What they have seen helps to infer; they are not changed.
	Neighbours []*isa.Spec
	// Nvdisasm and Ptxas are the programs' paths. If one is empty, it is looked for on PATH and under CUDA_HOME.
	Nvdisasm, Ptxas string
	// Only limits learning to these parts. If it is empty, all are learned.
	Only []Part
}

// A Summary says how much one architecture's code showed.
type Summary struct {
	Arch        string
	Seen, Forms int
	Kernels     int
	Uses        uint64 // library words in some form
	Unknown     uint64 // words of libraries and kernels in none
}

func (s Summary) String() string {
	return fmt.Sprintf("%s: %d of %d forms seen in %d library words and %d kernels; %d words are in no form",
		s.Arch, s.Seen, s.Forms, s.Uses, s.Kernels, s.Unknown)
}

func (c *corpus) summary() Summary {
	spec := c.arch.Spec()
	s := Summary{Arch: spec.Arch, Forms: len(spec.Forms), Kernels: len(spec.PTX), Unknown: c.unknown}
	for _, f := range spec.Forms {
		if f.Compiled != nil && f.Compiled.Seen {
			s.Seen, s.Uses = s.Seen+1, s.Uses+f.Compiled.Uses
		}
	}
	return s
}

// Learn replaces what the specs have learned before, so that the same sources give the same specs, whether their
// parts are learned together or one after another.
// It calls done, perhaps from several goroutines, as it finishes the slow part of each.
func Learn(ctx context.Context, targets []*isa.Spec, from Sources, done func(Summary)) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	corpora := make([]*corpus, len(targets))
	for i, spec := range targets {
		group.Go(func() error {
			corpora[i] = newCorpus(spec)
			err := observe(ctx, corpora[i], from)
			if err == nil && from.wants(Timing) {
				err = deriveTiming(ctx, spec, from)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", spec.Arch, err)
			}
			done(corpora[i].summary())
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if from.wants(Fill) {
		infer(corpora, from.Neighbours)
	}
	return nil
}

// observe learns what one architecture's own code shows.
func observe(ctx context.Context, code *corpus, from Sources) error {
	if !from.wants(Fill, Access, PTX) {
		return nil
	}
	spec := code.arch.Spec()
	nvdisasm, err := oracle.Find(ctx, from.Nvdisasm, spec.Arch)
	if err != nil && from.wants(Access) {
		return err
	}
	kernels, err := ptxas.Compile(ctx, from.Ptxas, spec.Arch, ptxas.Spellings())
	if err != nil {
		return err
	}
	if from.wants(Fill, Access) {
		if err := code.gather(ctx, from, kernels); err != nil {
			return err
		}
	}
	if from.wants(Fill) {
		code.teach()
	}
	if from.wants(PTX) {
		spec.PTX = lowerings(kernels)
	}
	if from.wants(Access) {
		return deriveAccess(ctx, spec, nvdisasm, code.samples(), kernels)
	}
	return nil
}

// gather takes in the libraries, the kernels, and variants of the kernels for the forms that neither has shown.
func (c *corpus) gather(ctx context.Context, from Sources, kernels []ptxas.Result) error {
	for _, l := range from.Libraries {
		if err := l.EachCubin(ctx, c.arch.Spec().Arch, c.addCubin); err != nil {
			return err
		}
	}
	for _, k := range kernels {
		c.addCode(k.Code, false)
	}
	variants, err := ptxas.Compile(ctx, from.Ptxas, c.arch.Spec().Arch, c.variants(kernels))
	for _, k := range variants {
		c.addCode(k.Code, false)
	}
	return err
}

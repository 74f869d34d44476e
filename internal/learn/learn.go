// Package learn adds to specs what compiled code teaches and nvdisasm's text cannot: the compiler's values for the
// bits that a text leaves open, how often each form is used, which registers it touches, and what PTX becomes.
package learn

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/sassatlas/sassatlas/internal/oracle"
	"github.com/sassatlas/sassatlas/internal/ptx"
	"github.com/sassatlas/sassatlas/isa"
)

// Sources are what [Learn] learns from, beside the kernels of package ptx.
type Sources struct {
	Libraries []Library
	// Neighbours are specs of other architectures. What they have seen helps to infer; they are not changed.
	Neighbours []*isa.Spec
	// Nvdisasm and Ptxas are the programs' paths. If one is empty, it is looked for on PATH and under CUDA_HOME.
	Nvdisasm, Ptxas string
}

// Learn replaces all that the specs have learned before, so that the same sources give the same specs.
// It calls done, perhaps from several goroutines, as it finishes the slow part of each.
func Learn(ctx context.Context, targets []*isa.Spec, from Sources, done func(*isa.Spec)) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, spec := range targets {
		group.Go(func() error {
			if err := observe(ctx, spec, from); err != nil {
				return fmt.Errorf("%s: %w", spec.Arch, err)
			}
			done(spec)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	infer(targets, from.Neighbours)
	return nil
}

// observe learns what one architecture's own code shows.
func observe(ctx context.Context, spec *isa.Spec, from Sources) error {
	nvdisasm, err := oracle.Find(ctx, from.Nvdisasm, spec.Arch)
	if err != nil {
		return err
	}
	kernels, err := ptx.Compile(ctx, from.Ptxas, spec.Arch, ptx.Spellings())
	if err != nil {
		return err
	}
	for _, f := range spec.Forms {
		f.Compiled, f.Access = nil, nil
	}
	code := newCorpus(spec)
	for _, l := range from.Libraries {
		if err := code.addLibrary(ctx, l); err != nil {
			return err
		}
	}
	for _, k := range kernels {
		code.addCode(k.Code, false)
	}
	code.teach()
	spec.PTX = lowerings(kernels)
	return deriveAccess(ctx, spec, nvdisasm, code.samples(), kernels)
}

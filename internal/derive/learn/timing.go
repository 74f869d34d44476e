package learn

import (
	"context"

	"github.com/sassatlas/sassatlas/internal/derive/latency"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// deriveTiming needs the spec's reads and writes, and its PTX.
func deriveTiming(ctx context.Context, spec *isa.Spec, from Sources) error {
	arch := sass.NewArch(spec)
	kernels, err := latency.Kernels(ctx, from.Ptxas, arch)
	if err != nil {
		return err
	}
	model, err := latency.Derive(arch, func(visit func([]byte) error) error {
		for _, data := range kernels {
			if err := visit(data); err != nil {
				return err
			}
		}
		for _, l := range from.Libraries {
			if err := l.EachFile(ctx, spec.Arch, visit); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	spec.Timing = model.Text()
	return nil
}

package ptxas

import (
	"context"
	"errors"
	"os/exec"
	"slices"
	"strings"
)

// BuildAccepted is [Build] for those of some kernels that ptxas takes for the target.
// The prelude and each kernel are one line. It also returns why each of the others was refused.
func BuildAccepted(ctx context.Context, target, prelude string, kernels []string) ([]byte, map[string]string, error) {
	refused := map[string]string{}
	for {
		kernels = slices.DeleteFunc(slices.Clone(kernels), func(k string) bool { return refused[k] != "" })
		cubin, err := Build(ctx, target, prelude+"\n"+strings.Join(kernels, "\n"))
		if _, ok := errors.AsType[*exec.ExitError](err); !ok {
			return cubin, refused, err
		}
		before := len(refused)
		for line, complaint := range complaintsByLine(err.Error()) {
			if i := line - 2; i >= 0 && i < len(kernels) {
				refused[kernels[i]] = complaint
			}
		}
		if len(refused) == before {
			return nil, nil, err
		}
	}
}

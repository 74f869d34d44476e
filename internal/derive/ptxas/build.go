package ptxas

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Build compiles a whole PTX module for a target such as sm_90a, with further options for ptxas, and returns the
// cubin. The module lacks its header (.version, .target and .address_size), which Build supplies.
func Build(ctx context.Context, target, module string, options ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "sassatlas-ptx")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	a, err := findAssembler(ctx, "", target, dir)
	if err != nil {
		return nil, err
	}
	in, out := filepath.Join(dir, "module.ptx"), filepath.Join(dir, "module.cubin")
	header := fmt.Sprintf(".version %s .target %s .address_size 64 ", a.version, target) // keeps the line numbers
	if err := os.WriteFile(in, []byte(header+module), 0o600); err != nil {
		return nil, err
	}
	args := append([]string{"--gpu-name", target, "--disable-warnings", "-o", out, in}, options...)
	if output, err := exec.CommandContext(ctx, a.path, args...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w: %s", a.path, err, output)
	}
	return os.ReadFile(out)
}

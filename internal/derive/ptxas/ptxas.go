package ptxas

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/internal/derive/toolkit"
)

// ErrNotFound is the error when no ptxas knows the architecture.
var ErrNotFound = errors.New("found no ptxas")

var errUnknownTarget = errors.New("ptxas does not know the target")

// findAssembler returns the first ptxas that knows arch.
func findAssembler(ctx context.Context, path, arch, dir string) (*assembler, error) {
	where := "at " + path
	if path == "" {
		where = "on PATH or under CUDA_HOME"
	}
	for _, candidate := range toolkit.Find("ptxas", path) {
		a := &assembler{path: candidate, dir: dir}
		if err := a.askVersion(ctx, arch); !errors.Is(err, errUnknownTarget) {
			return a, err
		}
	}
	return nil, fmt.Errorf("%w that knows %s %s", ErrNotFound, arch, where)
}

// An assembler runs one ptxas, and is the only code that knows its messages.
type assembler struct {
	path    string
	dir     string // for scratch files
	version string // the newest PTX version that it reads
	options []string
}

// A refusal is ptxas turning a module down or crashing on it, as opposed to failing to start.
type refusal struct{ output string }

func (r *refusal) Error() string { return strings.TrimSpace(r.output) }

// bySpelling returns the first complaint about each spelling of the module.
func (r *refusal) bySpelling() map[int]string {
	complaints := map[int]string{}
	for line, complaint := range complaintsByLine(r.output) {
		if complaints[spellingAt(line)] == "" {
			complaints[spellingAt(line)] = complaint
		}
	}
	return complaints
}

// complaintsByLine yields the errors in ptxas's output that name a line, in their order.
func complaintsByLine(output string) iter.Seq2[int, string] {
	pattern := regexp.MustCompile(`, line (\d+); (?:error|fatal) *: *([^\r\n]*)`)
	return func(yield func(int, string) bool) {
		for _, match := range pattern.FindAllStringSubmatch(output, -1) {
			if line, err := strconv.Atoi(match[1]); err == nil && !yield(line, match[2]) {
				return
			}
		}
	}
}

// askVersion sets a.version. ptxas 12 has no option that tells it, but names it when it refuses a later one.
func (a *assembler) askVersion(ctx context.Context, target string) error {
	_, err := a.assemble(ctx, target, module("99.0", target, nil))
	var refused *refusal
	if !errors.As(err, &refused) {
		return cmp.Or(err, fmt.Errorf("%s does not behave like ptxas", a.path))
	}
	match := regexp.MustCompile(`current version is '([\d.]+)'`).FindStringSubmatch(refused.output)
	if match == nil {
		return fmt.Errorf("%s did not name its PTX version: %w", a.path, err)
	}
	a.version = match[1]
	return nil
}

// assemble returns the cubin of a module.
func (a *assembler) assemble(ctx context.Context, target, source string) ([]byte, error) {
	in, out := filepath.Join(a.dir, "kernels.ptx"), filepath.Join(a.dir, "kernels.cubin")
	if err := os.WriteFile(in, []byte(source), 0o600); err != nil {
		return nil, err
	}
	args := append([]string{"--gpu-name", target, "--generate-line-info", "--disable-warnings", "-o", out, in}, a.options...)
	output, err := exec.CommandContext(ctx, a.path, args...).CombinedOutput()
	var exit *exec.ExitError
	switch {
	case err == nil:
		return os.ReadFile(out)
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !errors.As(err, &exit):
		return nil, fmt.Errorf("running %s: %w", a.path, err)
	case !exit.Exited():
		return nil, &refusal{"ptxas crashed: " + err.Error()}
	case strings.Contains(string(output), "for option 'gpu-name'"):
		return nil, fmt.Errorf("%w %s", errUnknownTarget, target)
	}
	return nil, &refusal{string(output)}
}

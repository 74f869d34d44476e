package viewer

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Export writes the site to dir and returns the number of files. It writes them all before it puts any in
// place, so a failure leaves an earlier site whole. It replaces and removes only files that an earlier export wrote,
// and refuses if any other is in the way. A 404.html of the user's own stays.
//
// With wasm, which may be nil, the workbench runs in the browser.
func (s *Site) Export(ctx context.Context, dir string, wasm *Wasm) (int, error) {
	files, b := maps.Clone(s.files), noBackend
	if wasm != nil {
		b = wasmBackend
		files["assets/codec.wasm"] = func(backend) ([]byte, error) { return wasm.module, nil }
		files["assets/wasm_exec.js"] = func(backend) ([]byte, error) { return wasm.support, nil }
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return 0, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return 0, err
	}
	defer func() { _ = root.Close() }()
	earlier, err := readManifest(root)
	if err != nil {
		return 0, err
	}
	if !earlier.mayWrite(root, notFoundFile) {
		delete(files, notFoundFile)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !earlier.mayWrite(root, name) {
			return 0, fmt.Errorf("%s: the site would replace its %s, which no earlier site wrote; "+
				"move that away, or name another folder", dir, name)
		}
	}
	staging, err := os.MkdirTemp(dir, ".sassatlas-")
	if err != nil {
		return 0, err
	}
	defer func() { _ = os.RemoveAll(staging) }() // a leftover is hidden and harms nothing
	written, err := writeAll(ctx, staging, files, b)
	if err != nil {
		return 0, err
	}
	return len(files), moveIn(root, filepath.Base(staging), earlier, written)
}

func writeAll(ctx context.Context, dir string, files map[string]file, b backend) (manifest, error) {
	workers, stopped := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	written := manifest{}
	var lock sync.Mutex
	for name, file := range files {
		workers.Go(func() error {
			if err := stopped.Err(); err != nil {
				return err
			}
			content, err := file(b)
			if err != nil {
				return err
			}
			sum := checksum(content)
			lock.Lock()
			written[name] = sum
			lock.Unlock()
			return writeFile(dir, name, content)
		})
	}
	return written, workers.Wait()
}

func writeFile(dir, name string, content []byte) error {
	if !filepath.IsLocal(name) {
		return fmt.Errorf("a spec names a page outside the site: %q", name)
	}
	target := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	return os.WriteFile(target, content, 0o666)
}

// moveIn puts the staged files in place. Meanwhile the manifest lists both sites, so that an export which is cut short
// here leaves no file that the next would take for the user's.
func moveIn(dir *os.Root, staging string, earlier, written manifest) error {
	both := maps.Clone(written)
	maps.Copy(both, earlier)
	if err := both.write(dir, staging); err != nil {
		return err
	}
	for name := range written {
		if err := dir.MkdirAll(path.Dir(name), 0o777); err != nil {
			return err
		}
		if err := dir.Rename(path.Join(staging, name), name); err != nil {
			return err
		}
	}
	if err := earlier.removeStale(dir, written); err != nil {
		return err
	}
	return written.write(dir, staging)
}

// Wasm is the workbench's codec, built for browsers.
type Wasm struct{ module, support []byte }

const wasmPackage = "github.com/sassatlas/sassatlas/internal/viewer/wasm"

// BuildWasm compiles the codec with the go command. The working directory must be within the project's source.
func BuildWasm(ctx context.Context) (*Wasm, error) {
	dir, err := os.MkdirTemp("", "sassatlas-wasm-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // the system clears its temporary folder in time
	output := filepath.Join(dir, "codec.wasm")
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output, wasmPackage)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if messages, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the workbench needs Go, and a clone of sassatlas as the working directory: %w\n%s", err, messages)
	}
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	var w Wasm
	if w.module, err = os.ReadFile(output); err != nil {
		return nil, err
	}
	w.support, err = os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	return &w, err
}

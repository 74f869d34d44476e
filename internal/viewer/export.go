package viewer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"
)

// marker is a file by which Export knows a folder as its own.
const marker = "assets/search-index.js"

// Export writes the site to dir and returns the number of files. It writes them all before it puts any in
// place, so a failure leaves an earlier site whole. It replaces only the site's own files and folders, and refuses
// to replace anything in a folder that holds no earlier site.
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
	if err := checkOwn(dir, files); err != nil {
		return 0, err
	}
	staging, err := os.MkdirTemp(dir, ".sassatlas-")
	if err != nil {
		return 0, err
	}
	defer func() { _ = os.RemoveAll(staging) }() // a leftover is hidden and harms nothing
	if err := writeAll(ctx, filepath.Join(staging, "new"), files, b); err != nil {
		return 0, err
	}
	return len(files), swapIn(staging, dir)
}

// checkOwn fails if the site would replace something in a folder that holds no earlier site.
func checkOwn(dir string, files map[string]file) error {
	if _, err := os.Stat(filepath.Join(dir, marker)); err == nil {
		return nil
	}
	for name := range files {
		top, _, _ := strings.Cut(name, "/")
		if _, err := os.Lstat(filepath.Join(dir, top)); err == nil {
			return fmt.Errorf("%s holds no earlier site, and the new one would replace its %s; name another folder", dir, top)
		}
	}
	return nil
}

func writeAll(ctx context.Context, dir string, files map[string]file, b backend) error {
	workers, stopped := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for name, file := range files {
		workers.Go(func() error {
			if err := stopped.Err(); err != nil {
				return err
			}
			content, err := file(b)
			if err != nil {
				return err
			}
			if !filepath.IsLocal(name) {
				return fmt.Errorf("a spec names a page outside the site: %q", name)
			}
			path := filepath.Join(dir, name)
			if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
				return err
			}
			return os.WriteFile(path, content, 0o666)
		})
	}
	return workers.Wait()
}

// swapIn moves each entry of staging/new into dir, and what it replaces into staging.
func swapIn(staging, dir string) error {
	entries, err := os.ReadDir(filepath.Join(staging, "new"))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		target := filepath.Join(dir, entry.Name())
		if err := os.Rename(target, filepath.Join(staging, "old-"+entry.Name())); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := os.Rename(filepath.Join(staging, "new", entry.Name()), target); err != nil {
			return err
		}
	}
	return nil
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

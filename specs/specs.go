// Package specs holds the generated spec of every architecture, embedded and parsed on first use.
package specs

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/sassatlas/sassatlas/isa"
)

var opened sync.Map // *isa.Lazy by encoding name

// Load returns the embedded spec of an architecture, under any name that [Resolve] takes.
// Callers share the result and must not change it.
func Load(arch string) (*isa.Spec, error) {
	lazy, err := Open(arch)
	if err != nil {
		return nil, err
	}
	return lazy.Spec(), nil
}

// Open is like [Load], but parses no form until it is asked for.
func Open(arch string) (*isa.Lazy, error) {
	a, err := Resolve(arch)
	if err != nil {
		return nil, err
	}
	lazy, ok := opened.Load(a.Name)
	if !ok {
		lazy, _ = opened.LoadOrStore(a.Name, isa.NewLazy(embedded()[a.Name]))
	}
	return lazy.(*isa.Lazy), nil
}

// LoadDir reads an architecture's spec from a folder that `sassatlas solve` wrote. The architecture need not be
// one of [Archs].
func LoadDir(dir, arch string) (*isa.Spec, error) {
	name, err := Canonical(arch)
	if err != nil {
		return nil, err
	}
	file, err := os.DirFS(dir).Open(FileName(name))
	if err != nil {
		return nil, fmt.Errorf("no spec for %s in %s: %w", name, dir, err)
	}
	path := filepath.Join(dir, FileName(name))
	spec, err := parseAndClose(file, path)
	if err == nil && spec.Arch != name {
		return nil, fmt.Errorf("%s: it holds the spec of %s", path, spec.Arch)
	}
	return spec, err
}

// LoadFile reads one spec file, whatever its name.
func LoadFile(path string) (*isa.Spec, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return parseAndClose(file, path)
}

// FileName returns the name of the file that holds an encoding's spec.
func FileName(encoding string) string { return encoding + ".spec" }

func parseAndClose(file fs.File, path string) (*isa.Spec, error) {
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > isa.MaxFileSize {
		return nil, fmt.Errorf("%s: not a spec: it is larger than %d MiB", path, isa.MaxFileSize>>20)
	}
	var text strings.Builder
	text.Grow(int(info.Size()))
	if _, err := io.Copy(&text, io.LimitReader(file, isa.MaxFileSize+1)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	spec, err := isa.Parse(text.String())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return spec, nil
}

// Package specs holds the generated spec of every architecture, embedded and parsed on first use.
package specs

import (
	"embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/sassatlas/sassatlas/isa"
)

//go:embed *.spec
var embedded embed.FS

var loaded sync.Map // by encoding name: func() (*isa.Spec, error)

// Load returns the embedded spec of an architecture, under any name that [Resolve] takes.
// Callers share the result and must not change it.
func Load(arch string) (*isa.Spec, error) {
	a, err := Resolve(arch)
	if err != nil {
		return nil, err
	}
	load, _ := loaded.LoadOrStore(a.Name, sync.OnceValues(func() (*isa.Spec, error) {
		return read(embedded, "embedded specs", a.Name)
	}))
	return load.(func() (*isa.Spec, error))()
}

// LoadDir reads an architecture's spec from a folder that `sassatlas solve` wrote. The architecture need not be
// one of [Archs].
func LoadDir(dir, arch string) (*isa.Spec, error) {
	name, err := Canonical(arch)
	if err != nil {
		return nil, err
	}
	return read(os.DirFS(dir), dir, name)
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

func read(folder fs.FS, folderName, encoding string) (*isa.Spec, error) {
	file, err := folder.Open(FileName(encoding))
	if err != nil {
		return nil, fmt.Errorf("no spec for %s in %s: %w", encoding, folderName, err)
	}
	path := filepath.Join(folderName, FileName(encoding))
	spec, err := parseAndClose(file, path)
	if err == nil && spec.Arch != encoding {
		return nil, fmt.Errorf("%s: it holds the spec of %s", path, spec.Arch)
	}
	return spec, err
}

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

package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/specs"
)

// archsIn lists the architectures that have a spec in a folder, the oldest first. It is an error if none has.
func archsIn(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		name, err := specs.Canonical(strings.TrimSuffix(entry.Name(), specs.FileName("")))
		if err == nil && specs.FileName(name) == entry.Name() {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil, fmt.Errorf("%s holds no spec, such as %s; sassatlas solve writes one", dir, specs.FileName("sm_90"))
	}
	return oldestFirst(names), nil
}

// oldestFirst sorts names such as sm_90 and sm_100 in place, and drops repeats.
func oldestFirst(archs []string) []string {
	slices.SortFunc(archs, func(x, y string) int { return cmp.Or(len(x)-len(y), strings.Compare(x, y)) })
	return slices.Compact(archs)
}

// specPath returns where a folder keeps the spec of an encoding.
func specPath(dir, encoding string) string { return filepath.Join(dir, specs.FileName(encoding)) }

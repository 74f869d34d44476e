package cli

import (
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

// archsWith names the architectures that have something, for a hint when the chosen one lacks it. It honours --spec.
// A spec that cannot be read gives no hint.
func (a *app) archsWith(has func(*sass.Arch) bool) []string {
	var names, found []string
	for _, known := range specs.Archs() {
		names = append(names, known.Name)
	}
	if a.specDir != "" {
		names, _ = archsIn(a.specDir)
	}
	for _, name := range names {
		if arch, err := a.openArch(name); err == nil && has(arch) {
			found = append(found, name)
		}
	}
	return found
}

package viewer_test

import (
	"testing"

	"github.com/sassatlas/sassatlas/internal/viewer"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

// newSite returns the site of the named architectures, or of all.
func newSite(t testing.TB, names ...string) *viewer.Site {
	t.Helper()
	if names == nil {
		for _, a := range specs.Archs() {
			names = append(names, a.Name)
		}
	}
	var archs []*sass.Arch
	for _, name := range names {
		arch, err := sass.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		archs = append(archs, arch)
	}
	return viewer.New(archs, specs.Verified())
}

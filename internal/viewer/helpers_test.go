package viewer_test

import (
	"testing"

	"github.com/sassatlas/sassatlas/internal/viewer"
	"github.com/sassatlas/sassatlas/isa"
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

// smallSite has one mnemonic of one architecture and nothing learned, like the result of `solve --only`.
func smallSite(t testing.TB, mnemonic string) *viewer.Site {
	t.Helper()
	whole, err := specs.Load("sm_90")
	if err != nil {
		t.Fatal(err)
	}
	part := &isa.Spec{Arch: whole.Arch, Nvdisasm: whole.Nvdisasm}
	for _, f := range whole.Forms {
		if bare := *f; f.Mnemonic == mnemonic {
			bare.Compiled, bare.Access = nil, nil
			part.Forms = append(part.Forms, &bare)
		}
	}
	return viewer.New([]*sass.Arch{sass.NewArch(part)}, nil)
}

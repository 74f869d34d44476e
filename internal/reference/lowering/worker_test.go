package lowering

import (
	"slices"
	"testing"

	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

// Without a line in data/ptx.tsv of package meanings, a move or a branch would pass for the instruction.
func TestEverySequenceHasAWorker(t *testing.T) {
	for _, a := range specs.Archs() {
		arch, err := sass.Open(a.Name)
		if err != nil {
			t.Fatal(err)
		}
		m := New(arch)
		for _, e := range m {
			if len(e.Mnemonics()) > 1 && e.worker() < 0 {
				t.Errorf("%s: none of %v is known to do the work of %s", a.Name, e.Mnemonics(), e.Name)
			}
		}
		for i := 0; i < len(m); i += 3 {
			found := m.Find(m[i].PTX)
			if len(found) == 0 || !found[0].Exact() || !slices.ContainsFunc(found, func(f Match) bool { return f.PTX == m[i].PTX }) {
				t.Errorf("%s: %s does not find itself", a.Name, m[i].PTX)
			}
		}
	}
}

package sass

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/specs"
)

// The tables must give what the lookups and the layout that they were made from give.
func TestTablesAgreeWithSpec(t *testing.T) {
	for _, known := range specs.Archs() {
		t.Run(known.Name, func(t *testing.T) {
			arch, err := Open(known.Name)
			if err != nil {
				t.Fatal(err)
			}
			random := rand.New(rand.NewPCG(1, 2))
			word := func() isa.Word { return isa.Word{Lo: random.Uint64(), Hi: random.Uint64()} }
			for _, f := range arch.Spec().Forms {
				lookups := f.Lookups()
				for range 6 {
					sparse := word().And(word()).And(word())
					for _, w := range []isa.Word{word(), sparse, sparse.Not()} {
						w = w.With(f.Fixed.Mask, f.Fixed.Value)
						legal := !slices.ContainsFunc(lookups, func(l *isa.Lookup) bool { return !l.At(w).Status.Legal() })
						inst, _ := Decode(arch, w, 0x100)
						if got := inst.Form() == f; got != legal {
							t.Fatalf("%v decodes as %s: %v, want %v", w, f.Name(), got, legal)
						}
						var want strings.Builder
						for _, token := range Tokens(inst) {
							want.WriteString(token.Text)
						}
						if roomy, tight := Format(inst), string(AppendFormat(nil, inst)); roomy != want.String() || tight != roomy {
							t.Fatalf("%v prints as %q and %q, want %q", w, roomy, tight, want.String())
						}
					}
				}
			}
		})
	}
}

package describe

import (
	"testing"

	"github.com/sassatlas/sassatlas/sass"
)

func TestOptionsAreValidAndPrintTheirText(t *testing.T) {
	b := open(t, "sm_100")
	for _, mnemonic := range []string{"F2FP", "IDP", "LDG", "FOOTPRINT"} {
		for _, f := range b.Instruction(mnemonic).Forms {
			e := b.Explain(f.Distilled.Word.Word, 0)
			for _, field := range e.Form.Fields {
				for _, o := range e.Options(field) {
					if inst, _ := sass.Decode(b.Arch, o.Word, 0); inst.Form() != f.spec || field.lookup.At(o.Word).Text != o.Text {
						t.Errorf("%s: choosing %q for %s gives %q", f.Anchor, o.Text, field.Name, inst)
					}
				}
			}
		}
	}
}

package learn

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/derive/ptxas"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// variants returns kernels that may show forms which the corpus lacks. They are those that became a mnemonic with such
// a form, with immediate, constant and uniform inputs in place of registers.
func (c *corpus) variants(kernels []ptxas.Result) []ptxas.Spelling {
	incomplete := map[string]bool{}
	for f, t := range c.forms {
		if len(t.shapes) == 0 {
			incomplete[f.Mnemonic] = true
		}
	}
	var all []ptxas.Spelling
	for _, k := range kernels {
		isIncomplete := func(n int) bool {
			inst, err := sass.Decode(c.arch, isa.LoadWord(k.Code[n*isa.WordSize:]), 0)
			return err == nil && incomplete[inst.Mnemonic()]
		}
		if slices.ContainsFunc(k.Own, isIncomplete) {
			all = append(all, k.Variants()...)
		}
	}
	return all
}

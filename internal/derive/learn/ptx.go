package learn

import (
	"github.com/sassatlas/sassatlas/internal/derive/ptxas"
	"github.com/sassatlas/sassatlas/isa"
)

// lowerings returns the own words of each spelling that compiled.
func lowerings(kernels []ptxas.Result) []isa.Lowering {
	var all []isa.Lowering
	for _, k := range kernels {
		if !k.Compiled() {
			continue
		}
		l := isa.Lowering{Family: k.Family, PTX: k.Text, Target: k.Target}
		for _, n := range k.Own {
			l.Code = append(l.Code, isa.Placed{Addr: uint64(n * isa.WordSize), Word: isa.LoadWord(k.Code[n*isa.WordSize:])})
		}
		all = append(all, l)
	}
	return all
}

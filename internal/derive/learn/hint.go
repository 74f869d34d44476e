package learn

import (
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

// archsPerHint keeps a hint short enough for a comment in a listing.
const archsPerHint = 3

// addHints says of each unprinted opcode what it is on the nearest architectures that print it.
func addHints(spec *isa.Spec, all []*isa.Spec) {
	spec.Hints = nil
	nearest := nearestFirst(spec, all)
	for _, opcode := range spec.Unprinted {
		hint := isa.Hint{Opcode: opcode}
		for _, other := range nearest {
			n := slices.IndexFunc(other.Forms, func(f *isa.Form) bool {
				return f.Opcode() == opcode && (hint.Mnemonic == "" || f.Mnemonic == hint.Mnemonic)
			})
			if n >= 0 && len(hint.Archs) < archsPerHint {
				hint.Mnemonic, hint.Archs = other.Forms[n].Mnemonic, append(hint.Archs, other.Arch)
			}
		}
		if hint.Mnemonic != "" {
			spec.Hints = append(spec.Hints, hint)
		}
	}
}

package learn

import "github.com/sassatlas/sassatlas/isa"

const (
	// If a compiler were free to start a group anywhere, this many starts would all be even one time in 256.
	fewestStarts = 8
	// Wider groups often start at multiples of 8, but that may be the allocator's habit.
	maxAlign = 4
)

// A groupKind pools the evidence of a mnemonic's forms that have a field and a width in common.
type groupKind struct {
	fieldKind
	use isa.Use
}

// addAlignment records, for each group of several registers, the alignment that compiled code always keeps.
func addAlignment(spec *isa.Spec, compiled map[*isa.Form][]isa.Word) {
	starts := map[groupKind]map[int]bool{}
	for f, words := range compiled {
		for i := range f.Access.Registers {
			r := &f.Access.Registers[i]
			for _, w := range words {
				if use, _ := r.At(w); max(use.Read, use.Written) > 1 {
					kind := groupKind{kindOf(f, r), use}
					if starts[kind] == nil {
						starts[kind] = map[int]bool{}
					}
					starts[kind][int(r.Register.Value(w, 0))+use.Offset] = true
				}
			}
		}
	}
	for _, f := range spec.Forms {
		for _, r := range f.Access.Registers {
			for index, e := range r.Uses.Table {
				if use, ok := isa.ParseUse(e.Text); ok {
					use.Align = alignment(use, starts[groupKind{kindOf(f, &r), use}])
					r.Uses.Table[index].Text = use.String()
				}
			}
		}
	}
}

func alignment(use isa.Use, starts map[int]bool) int {
	align := maxAlign
	if max(use.Read, use.Written) == 2 {
		align = 2
	}
	for start := range starts {
		for start%align != 0 {
			align /= 2
		}
	}
	if len(starts) < fewestStarts || align == 1 {
		return 0
	}
	return align
}

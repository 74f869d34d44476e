package learn

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// markSources makes plain sources of the predicates that the text can negate, since "!P0" names no place to write to.
// Life ranges mark the last predicate of LD, LDG and LDGSTS as written too, but compiled code reads it again without
// waiting for the load.
func markSources(spec *isa.Spec) {
	for _, f := range spec.Forms {
		for i := range f.Access.Registers {
			r := &f.Access.Registers[i]
			if !canBeNegated(f, r) {
				continue
			}
			for index, e := range r.Uses.Table {
				if use, _ := isa.ParseUse(e.Text); use.Read > 0 {
					use.Written = 0
					r.Uses.Table[index].Text = use.String()
				}
			}
		}
	}
}

// canBeNegated reports whether the operand that names a register can start with "!".
func canBeNegated(f *isa.Form, r *isa.RegisterAccess) bool {
	n := f.OperandOf(r)
	if n < 0 {
		return false
	}
	first := &f.Operands[n].Slots[0]
	return first.Kind == isa.Choice &&
		slices.ContainsFunc(first.Lookup.Table, func(e isa.Entry) bool { return strings.HasPrefix(e.Text, "!") })
}

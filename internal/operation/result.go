package operation

import (
	"github.com/sassatlas/sassatlas/internal/floats"
	"github.com/sassatlas/sassatlas/sass"
)

// A Result is the registers of one operand that a program writes, with the type that the operation gives them.
type Result struct {
	Registers []sass.Reg
	Bits      int // of one element
	Count     int // of the elements, at least 1
	Signed    bool
	Format    *floats.Format // nil for integers, and for bits that are only moved
}

func (c *compiler) noteResults(o *operand, stores []store) {
	r := Result{Bits: o.typ.bits, Count: max(o.typ.count, 1), Signed: o.typ.signed, Format: o.typ.format}
	for _, s := range stores {
		if s.to.File != "" {
			r.Registers = append(r.Registers, s.to)
		}
	}
	if r.Registers != nil {
		c.program.Results = append(c.program.Results, r)
	}
}

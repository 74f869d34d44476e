package sass

import (
	"strconv"

	"github.com/sassatlas/sassatlas/isa"
)

// A Group is Count consecutive registers from First up.
type Group struct {
	First   Reg
	Count   int
	Align   int // compiled code always starts the group at a multiple of this; 0 if it shows no such rule
	Operand int // the index in the form's Operands; -1 for the guard and for a register that the text hides
}

// Misaligned reports whether the group starts where compiled code never starts it.
func (g Group) Misaligned() bool { return g.Align > 0 && g.First.Number%g.Align != 0 }

// String gives "R4" or "R4-R7".
func (g Group) String() string {
	if g.Count > 1 {
		return g.First.String() + "-" + g.First.File + strconv.Itoa(g.First.Number+g.Count-1)
	}
	return g.First.String()
}

// An Access lists the registers of the files R, UR, P and UP that an instruction reads and writes, in the order of
// its text. RZ, URZ, PT and UPT are left out. A guarded instruction writes only when its guard holds.
type Access struct {
	Reads, Writes []Group
	Gap           isa.Gap // why the lists may lack some; isa.NoGap if they are complete
}

// Access returns the registers that the instruction reads and writes, as nvdisasm's life ranges show them.
// Check its Gap before taking a register to be untouched.
func (i Inst) Access() Access {
	if i.form == nil {
		return Access{Gap: isa.Unmeasured}
	}
	measured := i.form.Access
	a := Access{Gap: measured.GapAt(i.word)}
	if guard, ok := i.Guard(); ok && !guard.Reg.Zero {
		a.Reads = append(a.Reads, Group{First: guard.Reg, Count: 1, Operand: -1})
	}
	if measured == nil {
		return a
	}
	for k := range measured.Registers {
		r := &measured.Registers[k]
		use, known := r.At(i.word)
		if !known && a.Gap == isa.NoGap {
			a.Gap = isa.Unmeasured
		}
		first := Reg{File: r.Register.Text, Number: int(r.Register.Value(i.word, 0)) + use.Offset}
		if use.Read > 0 {
			a.Reads = append(a.Reads, Group{first, use.Read, use.Align, i.form.OperandOf(r)})
		}
		if use.Written > 0 {
			a.Writes = append(a.Writes, Group{first, use.Written, use.Align, i.form.OperandOf(r)})
		}
	}
	return a
}

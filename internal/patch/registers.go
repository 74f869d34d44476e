package patch

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// registersUsed returns one more than the highest general register of a function.
func registersUsed(f *program.Function) int {
	used := 0
	for i := range f.Code {
		used = max(used, topRegister(f.Code[i].Inst)+1)
	}
	return used
}

// reservedRegisters is how many registers compilers count for a function beyond those that its code names.
const reservedRegisters = 2

// checkRegisters allows what the old code used even beyond the count, as a kernel with USETMAXREG does.
func (e *edit) checkRegisters(in, old *program.Instruction, used int) {
	top, count := topRegister(in.Inst), e.old.Stored.Registers
	if in.Valid() && in.Access().Gap == isa.Unmeasured && top >= 0 && (in.Form() != old.Form() || top > topRegister(old.Inst)) {
		e.warnf(in.Line, "how many registers this instruction's operands span is unknown, so each counts as one")
	}
	switch {
	case top < used:
	case count == 0:
		e.failf(in.Line, "this uses R%d, but the cubin gives no register count and the function used only %d", top, used)
	case top >= count:
		e.failf(in.Line, "this uses R%d, beyond the function's count of %d registers", top, count)
	case top >= count-reservedRegisters:
		e.warnf(in.Line, "this uses R%d, but compilers leave the last %d of a function's %d registers unused, and the chip may need them",
			top, reservedRegisters, count)
	}
}

// topRegister returns the highest general register that an instruction touches, or -1.
// A register whose width is unknown counts as one.
func topRegister(inst sass.Inst) int {
	top := -1
	if inst.Form() == nil {
		return top
	}
	for slot := range inst.Form().Slots() {
		if slot.Kind == isa.Register && slot.Text == "R" && !slot.IsZeroRegister(sass.Encode(inst)) {
			top = max(top, int(slot.Value(sass.Encode(inst), 0)))
		}
	}
	access := inst.Access()
	for _, g := range slices.Concat(access.Reads, access.Writes) {
		if g.First.File == "R" {
			top = max(top, g.First.Number+g.Count-1)
		}
	}
	return top
}

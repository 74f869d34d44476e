package patch

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/internal/reference/meanings"
	"github.com/sassatlas/sassatlas/internal/source"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// check refuses what the rest of the cubin would contradict. Of the assembler's warnings it keeps those on
// changed lines: the others are the compiler's doing.
func (e *edit) check(warnings source.Problems) {
	if err := e.old.LoadMarks(); err != nil && !e.moves { // Rewrite refuses a move
		e.warnf(int32(e.line), "%v; it is left as it was", err)
	}
	listed, used := e.listedMnemonics(), registersUsed(e.old)
	changed := map[int]bool{} // by line
	for from, to := range e.rewrite.Moved {
		in, old := &e.new.Code[to], &e.old.Code[from]
		e.checkMarks(from)
		e.checkRelocations(from)
		differs := in.Word() != old.Word()
		if !in.Valid() && (differs || to != from) {
			e.warnf(in.Line, "this word is no known instruction, so its registers and addresses are not checked")
		}
		if in.Mnemonic() != old.Mnemonic() {
			e.checkAdded(in, listed)
		}
		if differs {
			changed[int(in.Line)] = true
			e.checkRegisters(in, old, used)
		}
		e.checkTarget(in, old)
	}
	e.warnings = append(e.warnings, source.Unscheduled(e.new.Lines, func(l *source.Line) bool { return changed[l.Line] })...)
	for _, w := range warnings {
		if changed[w.Line] {
			e.warnings = append(e.warnings, w)
		}
	}
	e.faults.Sort()
	e.warnings.Sort()
}

func (e *edit) checkAdded(in *program.Instruction, listed map[string]string) {
	const advice = "a line that moves keeps its /*address*/"
	mnemonic := in.Mnemonic()
	attribute := listed[mnemonic]
	if in.Plays(meanings.Exits) && e.old.Stored.Kernel {
		attribute = exitAttribute
	}
	switch {
	case attribute != "":
		e.failf(in.Line, "no %s can be added, since %s lists each one; %s", mnemonic, attribute, advice)
	case in.Flow() == sass.FlowCall:
		e.warnf(in.Line, "this %s is new, so it is up to you to load its return address, %#x; %s", mnemonic, in.Addr()+isa.WordSize, advice)
	case in.Plays(meanings.ReadsOwnAddress) || in.Plays(meanings.AddsOwnAddress):
		e.warnf(in.Line, "this %s is new, so the numbers that depend on its address are up to you; %s", mnemonic, advice)
	}
}

const exitAttribute = "EIATTR_EXIT_INSTR_OFFSETS"

// isRemark reports the attributes that only say something of an instruction, and do not list all of a kind.
func isRemark(attribute string) bool {
	return attribute == "EIATTR_ANNOTATIONS" || attribute == "EIATTR_UNUSED_LOAD_BYTE_OFFSET"
}

// repeatsOperands reports the attributes whose records say again what the instruction's operands say.
func repeatsOperands(attribute string, in *program.Instruction) bool {
	switch attribute {
	case "EIATTR_MBARRIER_INSTR_OFFSETS", "EIATTR_ATOM16_EMUL_INSTR_REG_MAP", "EIATTR_UNUSED_LOAD_BYTE_OFFSET":
		return true
	}
	return attribute == "EIATTR_COOP_GROUP_INSTR_OFFSETS" && in.Plays(meanings.TakesMask)
}

func (e *edit) checkMarks(from int) {
	in, old := e.now(from), &e.old.Code[from]
	guard := isa.Range{Start: 12, Width: 4}.Mask()
	for _, attribute := range old.Marks() {
		switch _, stays := e.stays(from); {
		case !stays && attribute == "EIATTR_ANNOTATIONS": // only a note on a spill
		case !stays:
			e.failf(in.Line, "the %s that was at /*%04x*/ cannot be removed or replaced, since %s lists it", old.Mnemonic(), e.old.Addr(from), attribute)
		case repeatsOperands(attribute, old) && !in.Word().Xor(old.Word()).AndNot(guard.Or(freeBits(old.Inst))).IsZero():
			e.failf(in.Line, "only the guard and the scheduling of this %s can change, since %s describes its operands", old.Mnemonic(), attribute)
		}
	}
}

// listedMnemonics returns the mnemonics of which an attribute lists every instruction, with that attribute.
func (e *edit) listedMnemonics() map[string]string {
	listed, unlisted := map[string]string{}, map[string]bool{}
	for i := range e.old.Code {
		in := &e.old.Code[i]
		// A listed NOP stands for a synchronization that was not needed.
		if at := slices.IndexFunc(in.Marks(), func(a string) bool { return !isRemark(a) }); at >= 0 && !in.Plays(meanings.Pads) {
			listed[in.Mnemonic()] = in.Marks()[at]
		} else {
			unlisted[in.Mnemonic()] = true
		}
	}
	maps.DeleteFunc(listed, func(mnemonic, _ string) bool { return unlisted[mnemonic] })
	return listed
}

func (e *edit) checkRelocations(from int) {
	in, old := e.now(from), &e.old.Code[from]
	for _, r := range old.Relocations() {
		switch field, _ := r.Bits(); {
		case !e.kept[from] && in.Word() != old.Word():
			e.failf(in.Line, "the instruction that was at /*%04x*/ cannot be removed, since it has the relocation %s", e.old.Addr(from), &r)
		case in.Word().Opcode() != old.Word().Opcode() || !in.Word().Xor(old.Word()).And(field).IsZero():
			e.failf(in.Line, "the opcode and bits %v cannot change, since they have the relocation %s", isa.BitsOf(field), &r)
		}
	}
}

func (e *edit) checkTarget(in, old *program.Instruction) {
	target, ok := in.Inst.Target()
	if was, had := old.Inst.Target(); !ok || had && was == target {
		return
	}
	if index, inside := e.new.IndexOf(target); !inside || index == len(e.new.Code) {
		e.failf(in.Line, "no instruction of the function starts at the target %#x", int64(target))
	}
}

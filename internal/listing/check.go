package listing

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/asm"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// check refuses what the rest of the cubin would contradict. Of the assembler's warnings it keeps those on
// changed lines: the others are the compiler's doing.
func (e *edit) check(source []byte, warnings []asm.Problem) {
	marks, err := e.Marks()
	if err != nil && !e.moves { // Rewrite refuses a move
		e.warnf(e.line, "%v; it is left as it was", err)
	}
	e.checkMarks(marks)
	e.checkRelocations()
	listed, used := e.listedMnemonics(marks), e.registersUsed()
	changed := map[int]bool{}
	for offset := 0; offset < len(e.Code); offset += isa.WordSize {
		line, old := e.now(offset), e.decode(offset)
		changed[line.Number] = line.Word != e.word(offset)
		if line.Inst.Form() == nil && (changed[line.Number] || int(line.Addr) != offset) {
			e.warnf(line.Number, "this word is no known instruction, so its registers and addresses are not checked")
		}
		if line.Inst.Mnemonic() != old.Mnemonic() {
			e.checkAdded(line, listed)
		}
		if changed[line.Number] {
			e.checkRegisters(line, old, used)
		}
		e.checkTarget(line, old)
	}
	number := e.line
	for text := range bytes.Lines(source) {
		if number++; changed[number] && !hasScheduling.Match(text) {
			e.warnf(number, "the line has no scheduling prefix, so it waits for nothing and nothing can wait for it")
		}
	}
	for _, w := range warnings {
		if changed[w.Line] {
			e.warnings = append(e.warnings, &problem{w.Line, w.Column, w.Cause})
		}
	}
	for _, problems := range [][]*problem{e.faults, e.warnings} {
		slices.SortStableFunc(problems, func(a, b *problem) int { return a.line - b.line })
	}
}

func (e *edit) checkAdded(line *asm.Line, listed map[string]string) {
	const advice = "a line that moves keeps its /*address*/"
	mnemonic, role := line.Inst.Mnemonic(), roleOf(line.Inst)
	attribute := listed[mnemonic]
	if role == exits && e.Kernel {
		attribute = exitAttribute
	}
	switch {
	case attribute != "":
		e.failf(line.Number, "no %s can be added, since %s lists each one; %s", mnemonic, attribute, advice)
	case role == calls:
		e.warnf(line.Number, "this %s is new, so it is up to you to load its return address, %#x; %s", mnemonic, line.Addr+isa.WordSize, advice)
	case role == readsOwnAddress || role == jumpsIndirectly:
		e.warnf(line.Number, "this %s is new, so the numbers that depend on its address are up to you; %s", mnemonic, advice)
	}
}

// hasScheduling also takes a raw word, which holds its own.
var hasScheduling = regexp.MustCompile(`(?i)\[B.*:S\d+\s*\]|\.inst`)

const exitAttribute = "EIATTR_EXIT_INSTR_OFFSETS"

// isRemark reports the attributes that only say something of an instruction, and do not list all of a kind.
func isRemark(attribute string) bool {
	return attribute == "EIATTR_ANNOTATIONS" || attribute == "EIATTR_UNUSED_LOAD_BYTE_OFFSET"
}

// repeatsOperands reports the attributes whose records say again what the instruction's operands say.
func repeatsOperands(attribute string, inst sass.Inst) bool {
	switch attribute {
	case "EIATTR_MBARRIER_INSTR_OFFSETS", "EIATTR_ATOM16_EMUL_INSTR_REG_MAP", "EIATTR_UNUSED_LOAD_BYTE_OFFSET":
		return true
	}
	return attribute == "EIATTR_COOP_GROUP_INSTR_OFFSETS" && roleOf(inst) == takesMask
}

func (e *edit) checkMarks(marks []cubin.Mark) {
	guard := isa.Range{Start: 12, Width: 4}.Mask()
	for _, m := range marks {
		line, old := e.now(m.Offset), e.decode(m.Offset)
		free := guard.Or(isa.Scheduling.Mask())
		if slot, _ := relativeSlot(old.Form()); slot != nil {
			free = free.Or(slot.Mask())
		}
		switch _, stays := e.stays(m.Offset); {
		case !stays && m.Attribute == "EIATTR_ANNOTATIONS": // only a note on a spill
		case !stays:
			e.failf(line.Number, "the %s that was at /*%04x*/ cannot be removed or replaced, since %s lists it", old.Mnemonic(), m.Offset, m.Attribute)
		case repeatsOperands(m.Attribute, old) && !line.Word.Xor(e.word(m.Offset)).AndNot(free).IsZero():
			e.failf(line.Number, "only the guard and the scheduling of this %s can change, since %s describes its operands", old.Mnemonic(), m.Attribute)
		}
	}
}

// listedMnemonics returns the mnemonics of which an attribute lists every instruction, with that attribute.
func (e *edit) listedMnemonics(marks []cubin.Mark) map[string]string {
	listed, marked := map[string]string{}, map[int]bool{}
	for _, m := range marks {
		// A listed NOP stands for a synchronization that was not needed.
		if inst := e.decode(m.Offset); !isRemark(m.Attribute) && roleOf(inst) != pads {
			listed[inst.Mnemonic()], marked[m.Offset] = m.Attribute, true
		}
	}
	for offset := 0; offset < len(e.Code); offset += isa.WordSize {
		if !marked[offset] {
			delete(listed, e.decode(offset).Mnemonic())
		}
	}
	return listed
}

func (e *edit) checkRelocations() {
	for _, r := range e.Relocations {
		offset := r.Offset &^ (isa.WordSize - 1)
		line, old := e.now(offset), e.word(offset)
		field, _ := relocatedBits(&r)
		switch {
		case !e.kept[offset/isa.WordSize] && line.Word != old:
			e.failf(line.Number, "the instruction that was at /*%04x*/ cannot be removed, since it has the relocation %s", offset, e.describe(&r))
		case line.Word.Opcode() != old.Opcode() || !line.Word.Xor(old).And(field).IsZero():
			e.failf(line.Number, "the opcode and bits %v cannot change, since they have the relocation %s", isa.BitsOf(field), e.describe(&r))
		}
	}
}

func (e *edit) checkTarget(line *asm.Line, old sass.Inst) {
	target, ok := line.Inst.Target()
	if was, had := old.Target(); !ok || had && was == target {
		return
	}
	if target%isa.WordSize != 0 || target >= uint64(len(e.Code)) {
		e.failf(line.Number, "no instruction of the function starts at the target %#x", int64(target))
	}
}

// registersUsed returns one more than the highest general register of the code as it was.
func (e *edit) registersUsed() int {
	used := 0
	for offset := 0; offset < len(e.Code); offset += isa.WordSize {
		used = max(used, topRegister(e.decode(offset))+1)
	}
	return used
}

// reservedRegisters is how many registers compilers count for a function beyond those that its code names.
const reservedRegisters = 2

// checkRegisters allows what the old code used even beyond the count, as a kernel with USETMAXREG does.
func (e *edit) checkRegisters(line *asm.Line, old sass.Inst, used int) {
	top := topRegister(line.Inst)
	if line.Inst.Form() != nil && line.Inst.Access().Gap == isa.Unmeasured && top >= 0 && (line.Inst.Form() != old.Form() || top > topRegister(old)) {
		e.warnf(line.Number, "how many registers this instruction's operands span is unknown, so each counts as one")
	}
	switch {
	case top < used:
	case e.Registers == 0:
		e.failf(line.Number, "this uses R%d, but the cubin gives no register count and the function used only %d", top, used)
	case top >= e.Registers:
		e.failf(line.Number, "this uses R%d, beyond the function's count of %d registers", top, e.Registers)
	case top >= e.Registers-reservedRegisters:
		e.warnf(line.Number, "this uses R%d, but compilers leave the last %d of a function's %d registers unused, and the chip may need them",
			top, reservedRegisters, e.Registers)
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

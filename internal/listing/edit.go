package listing

import (
	"slices"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/asm"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// An edit is one function of a listing, held against the function as it was.
type edit struct {
	*function
	rewrite      cubin.Edit
	line         int        // of its directive
	lines        []asm.Line // by new index
	kept         []bool     // by old index: whether a line still has that instruction's address
	moves        bool       // whether an instruction or a label does
	changedWords int

	faults, warnings []*problem
	keptBits         *problem // a warning that holds even if nothing changes
}

func (e *edit) failf(line int, format string, args ...any) {
	if len(e.faults) <= maxFaults {
		e.faults = append(e.faults, problemf(line, format, args...))
	}
}

func (e *edit) warnf(line int, format string, args ...any) {
	e.warnings = append(e.warnings, problemf(line, format, args...))
}

func (e *edit) changes() bool { return e.moves || e.changedWords > 0 }

// now returns the line that has taken over from the instruction that was at an offset.
func (e *edit) now(offset int) *asm.Line { return &e.lines[e.rewrite.Moved[offset/isa.WordSize]] }

func newEdit(f *function, b body) *edit {
	e := &edit{function: f, line: b.line}
	program := asm.Assemble(f.arch, string(b.source), asm.Options{
		FirstLine: b.line + 1,
		Label:     func(name string) (uint64, bool) { return 0, name == f.Name },
	})
	for _, p := range program.Errors {
		e.faults = append(e.faults, &problem{p.Line, p.Column, p.Cause})
	}
	if count := len(f.Code) / isa.WordSize; len(e.faults) == 0 && len(program.Lines) != count {
		e.failf(b.line, "function %s now has %d instructions, but it keeps its length of %d; add or remove NOPs",
			quotedName(f.Name), len(program.Lines), count)
	}
	if len(e.faults) > 0 {
		return e
	}
	e.lines = program.Lines
	if e.traceLines(); len(e.faults) > 0 {
		return e
	}
	e.keepIgnoredBits(b.source)
	if e.traceLabels(program.Labels); e.moves {
		e.updateAddresses()
	}
	for i, line := range e.lines {
		if line.Word != f.word(i*isa.WordSize) {
			e.changedWords++
		}
	}
	if e.changes() {
		e.check(b.source, program.Warnings)
		for _, line := range e.lines {
			e.rewrite.Code = line.Word.AppendBytes(e.rewrite.Code)
		}
	}
	e.lines = nil
	return e
}

// traceLines works out what moved from the /*address*/ on each line. A line without one is new, and takes over
// from an instruction that is gone: the one that stood in its place, or else the first.
func (e *edit) traceLines() {
	e.rewrite.Moved, e.kept = slices.Repeat([]int{-1}, len(e.lines)), make([]bool, len(e.lines))
	for to, line := range e.lines {
		switch from := line.Comment / isa.WordSize; {
		case !line.HasComment:
		case line.Comment%isa.WordSize != 0 || from >= uint64(len(e.lines)):
			e.failf(line.Number, "the function had no instruction at /*%04x*/; a new instruction has no address", line.Comment)
		case e.kept[from]:
			e.failf(line.Number, "/*%04x*/ is also on line %d; take it off the copy, since it says which instruction a line was",
				line.Comment, e.lines[e.rewrite.Moved[from]].Number)
		default:
			e.rewrite.Moved[from], e.kept[from] = to, true
		}
	}
	var unplaced []int
	for to, line := range e.lines {
		if !line.HasComment && e.rewrite.Moved[to] < 0 {
			e.rewrite.Moved[to] = to
		} else if !line.HasComment {
			unplaced = append(unplaced, to)
		}
	}
	for from := range e.rewrite.Moved {
		if e.rewrite.Moved[from] < 0 && len(unplaced) > 0 {
			e.rewrite.Moved[from], unplaced = unplaced[0], unplaced[1:]
		}
		e.moves = e.moves || e.rewrite.Moved[from] != from
	}
}

func (e *edit) traceLabels(now map[string]uint64) {
	e.rewrite.Labels = map[int]int{}
	for index, l := range e.labels {
		if to, ok := now[string(e.appendLabel(nil, index))]; ok {
			e.rewrite.Labels[l.offset] = int(to)
			e.moves = e.moves || int(to) != l.offset
		}
	}
}

// stays reports whether an instruction is still there, with its mnemonic, and by how many bytes it has moved.
func (e *edit) stays(offset int) (by int, ok bool) {
	line := e.now(offset)
	return int(line.Addr) - offset, line.Inst.Mnemonic() == e.decode(offset).Mnemonic()
}

// updateAddresses keeps right the numbers that depend on where an instruction lies.
func (e *edit) updateAddresses() {
	p := e.findPlaces()
	for _, s := range e.Symbols {
		if to, ok := e.rewrite.Labels[s.Offset]; ok && to != s.Offset && p.pointerCall >= 0 {
			e.failf(e.now(p.pointerCall).Number, "%s cannot move from %#x: this call goes through a pointer, which may hold that address",
				quotedName(s.Name), s.Offset)
		}
	}
	for _, offset := range p.labelled {
		to, defined := e.rewrite.Labels[offset+isa.WordSize]
		if by, ok := e.stays(offset); ok && defined && to != offset+by+isa.WordSize {
			e.failf(e.now(offset).Number, "this call returns to %s, so that label must follow it directly", e.labelAt(offset+isa.WordSize))
		}
	}
	for _, offset := range p.pinned {
		if by, ok := e.stays(offset); ok && by != 0 {
			e.failf(e.now(offset).Number, "this %s cannot move from %#x: other instructions hold its address, and which ones is unknown",
				e.decode(offset).Mnemonic(), offset)
		}
	}
	for _, a := range p.traced {
		by, ok := e.stays(a.anchor)
		if !ok {
			continue
		}
		line, old := e.now(a.holder), e.word(a.holder)
		was, want := a.slot.Bits.Get(old), a.slot.Bits.Get(a.shift(old, by))
		slot := lastInteger(line.Inst.Form())
		switch {
		case a.holder != a.anchor && line.Addr > e.now(a.anchor).Addr:
			e.failf(line.Number, "this loads the return address of the call on line %d, so it must come first", e.now(a.anchor).Number)
		case by == 0:
		case slot == nil || !slices.Equal(slot.Bits, a.slot.Bits) || slot.Bits.Get(line.Word) != was && slot.Bits.Get(line.Word) != want:
			e.failf(e.now(a.anchor).Number, "this %s moves, so the instruction that was at /*%04x*/ must hold %s, or its old value to be updated",
				e.decode(a.anchor).Mnemonic(), a.holder, a.slot.AppendText(nil, a.shift(old, by), 0))
		default:
			line.Word = slot.Bits.Set(line.Word, want)
			line.Inst, _ = sass.Decode(e.arch, line.Word, line.Addr)
		}
	}
}

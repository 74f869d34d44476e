package patch

import (
	"slices"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/internal/source"
	"github.com/sassatlas/sassatlas/isa"
)

// An edit is one function of a listing, held against the function as it was. Instructions are named by their indexes.
type edit struct {
	name         string
	entry, index int // of the function in the file
	line         int // of its directive

	old          *program.Function
	new          *source.Body
	rewrite      cubin.Edit
	kept         []bool // by old index: whether a line still has that instruction's address
	moves        bool   // whether an instruction or a label does
	changedWords int

	faults, warnings source.Problems
	keptBits         *source.Problem // a warning that holds even if nothing changes
}

func (e *edit) failf(line int32, format string, args ...any) {
	if len(e.faults) <= maxFaults {
		e.faults = append(e.faults, *problemf(int(line), format, args...))
	}
}

func (e *edit) warnf(line int32, format string, args ...any) {
	e.warnings = append(e.warnings, *problemf(int(line), format, args...))
}

func (e *edit) changes() bool { return e.moves || e.changedWords > 0 }

// now returns the instruction that has taken over from an old one.
func (e *edit) now(old int) *program.Instruction { return &e.new.Code[e.rewrite.Moved[old]] }

func newEdit(u *program.Unit, index int, text body) *edit {
	e := &edit{name: text.name(), entry: u.Entry.Index, index: index, line: text.line(), old: u.Function(index)}
	e.revise(text)
	e.old, e.new = nil, nil // the edit waits for its turn, and these are large
	return e
}

func (e *edit) revise(text body) {
	assembly := source.Assemble(e.old.Arch, text, source.Options{Excuse: e.wasThere})
	e.new, e.faults = assembly.Functions[0], assembly.Problems.Errors()
	e.new.Stored = e.old.Stored
	if len(e.faults) == 0 && len(e.new.Code) != len(e.old.Code) {
		e.failf(int32(e.line), "function %s now has %d instructions, but it keeps its length of %d; add or remove NOPs",
			program.QuotedName(e.name), len(e.new.Code), len(e.old.Code))
	}
	if len(e.faults) == 0 {
		e.traceLines()
	}
	if len(e.faults) > 0 {
		return
	}
	e.keepIgnoredBits()
	e.traceLabels()
	if e.moves {
		e.updateAddresses()
	}
	for i := range e.new.Code {
		if e.new.Code[i].Word() != e.old.Code[i].Word() {
			e.changedWords++
		}
	}
	if e.changes() {
		e.check(assembly.Problems.Warnings())
		e.rewrite.Code = e.new.Bytes()
	}
}

// wasThere reports whether a line gives the word that the function has at the line's /*address*/.
func (e *edit) wasThere(line *source.Line) bool {
	index, ok := e.old.IndexOf(line.Addr)
	return line.HasAddr && ok && index < len(e.old.Code) && e.old.Code[index].Word() == line.Bits
}

// traceLines works out what moved from the /*address*/ on each line. A line without one is new, and takes over
// from an instruction that is gone: the one that stood in its place, or else the first.
func (e *edit) traceLines() {
	e.rewrite.Moved, e.kept = slices.Repeat([]int{-1}, len(e.old.Code)), make([]bool, len(e.old.Code))
	for to := range e.new.Lines {
		if e.new.Lines[to].HasAddr {
			e.traceLine(to)
		}
	}
	var unplaced []int
	for to := range e.new.Code {
		switch {
		case e.new.Lines[to].HasAddr:
		case e.rewrite.Moved[to] < 0:
			e.rewrite.Moved[to] = to
		default:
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

func (e *edit) traceLine(to int) {
	in, addr := &e.new.Code[to], e.new.Lines[to].Addr
	switch from, ok := e.old.IndexOf(addr); {
	case !ok || from == len(e.old.Code):
		e.failf(in.Line, "the function had no instruction at /*%04x*/; a new instruction has no address", addr)
	case e.kept[from]:
		e.failf(in.Line, "/*%04x*/ is also on line %d; take it off the copy, since it says which instruction a line was",
			addr, e.now(from).Line)
	default:
		e.rewrite.Moved[from], e.kept[from], in.Origin = to, true, int32(from)
	}
}

func (e *edit) traceLabels() {
	now := make(map[string]int, len(e.new.Labels))
	for _, l := range e.new.Labels {
		now[l.Name] = l.Index
	}
	e.rewrite.Labels = map[int]int{}
	for _, l := range e.old.Labels {
		if to, ok := now[l.Name]; ok {
			e.rewrite.Labels[l.Index*isa.WordSize] = to * isa.WordSize
			e.moves = e.moves || to != l.Index
		}
	}
}

// stays reports whether an old instruction is still there, with its mnemonic, and by how many bytes it has moved.
func (e *edit) stays(old int) (by int, ok bool) {
	return (e.rewrite.Moved[old] - old) * isa.WordSize, e.now(old).Mnemonic() == e.old.Code[old].Mnemonic()
}

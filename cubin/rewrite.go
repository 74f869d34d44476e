package cubin

import (
	"errors"
	"fmt"
)

// An Edit is a function's new code and an account of what moved.
//
// A cubin refers to code in two ways. Relocations and marks belong to an instruction and go where it goes.
// Symbols, return addresses and the targets of indirect branches are labels: places between instructions,
// which stay put when the instructions after them trade places.
type Edit struct {
	Code []byte // as long as the old code
	// Moved[i] is the new index of the instruction that had index i. It is a permutation, or nil if nothing moved.
	Moved []int
	// Labels maps a label's old offset to its new one. A label that is not in it stays,
	// and then no instruction may cross it.
	Labels map[int]int
}

// Rewrite applies the edit to the bytes that were given to Parse, and to f. On an error it changes nothing.
// Branch offsets and addresses inside instructions are the caller's to update.
func (f *Function) Rewrite(edit Edit) error {
	if err := f.rewrite(edit); err != nil {
		return fmt.Errorf("function %s: %w", f.Name, err)
	}
	return nil
}

func (f *Function) rewrite(edit Edit) error {
	if f.arch.beforeVolta() {
		return fmt.Errorf("%s code cannot be rewritten", f.arch)
	}
	if len(edit.Code) != len(f.Code) {
		return fmt.Errorf("the new code is %d bytes, but a function keeps its length of %d", len(edit.Code), len(f.Code))
	}
	m, err := newMove(edit)
	if err != nil {
		return err
	}
	var marks []Mark
	if m.any {
		if marks, err = f.Marks(); err != nil {
			return fmt.Errorf("instructions cannot move: %w", err)
		}
	}
	stores, err := f.planLabels(m)
	if err != nil {
		return err
	}

	copy(f.Code, edit.Code)
	for _, s := range stores {
		le.PutUint32(s.field, uint32(s.value))
	}
	f.rereadLabels()
	for _, mark := range marks {
		le.PutUint32(mark.field, uint32(m.instruction(mark.Offset)))
	}
	for i := range f.Branches {
		f.Branches[i].Offset = m.instruction(f.Branches[i].Offset)
	}
	for i := range f.Relocations {
		r := &f.Relocations[i]
		r.Offset = m.instruction(r.Offset)
		le.PutUint64(r.record, uint64(r.Offset))
		if to, ok := m.Labels[r.Target]; ok && r.followsLabel() {
			r.Addend, r.Target = r.Addend+int64(to-r.Target), to
			le.PutUint64(r.record[addendAt:], uint64(r.Addend))
		}
	}
	f.sortRelocations()
	return nil
}

// followsLabel reports whether the addend is the offset of a label, as it is for a return address.
// With no addend the relocation means its symbol, which stays.
func (r *Relocation) followsLabel() bool { return r.Addend != 0 && r.Target >= 0 }

// A move is a checked Edit.
type move struct {
	Edit
	any     bool   // whether an instruction moved
	crossed []bool // whether an instruction crosses the place before each old index
}

func newMove(edit Edit) (move, error) {
	count := len(edit.Code) / InstructionSize
	m := move{Edit: edit, crossed: make([]bool, count+1)}
	if edit.Moved != nil && len(edit.Moved) != count {
		return move{}, fmt.Errorf("the edit moves %d instructions, but the function has %d", len(edit.Moved), count)
	}
	taken, furthest := make([]bool, count), 0
	for from, to := range edit.Moved {
		if to < 0 || to >= count || taken[to] {
			return move{}, fmt.Errorf("the instruction at %#x moves to index %d, which is taken or outside the function", from*InstructionSize, to)
		}
		taken[to], furthest = true, max(furthest, to)
		m.crossed[from+1] = furthest > from
		m.any = m.any || to != from
	}
	for _, to := range edit.Labels {
		if to < 0 || to > len(edit.Code) || to%InstructionSize != 0 {
			return move{}, errors.New("a label moves to an offset where no instruction starts")
		}
	}
	return m, nil
}

// instruction returns the new offset of a byte of an instruction.
func (m move) instruction(offset int) int {
	if !m.any {
		return offset
	}
	return m.Moved[offset/InstructionSize]*InstructionSize + offset%InstructionSize
}

// label returns the new offset of a label.
func (m move) label(offset int) (int, error) {
	if to, ok := m.Labels[offset]; ok {
		return to, nil
	}
	if m.crossed[offset/InstructionSize] {
		return 0, fmt.Errorf("instructions move across its label at %#x", offset)
	}
	return offset, nil
}

// keeps checks that a label which cannot move does not.
func (m move) keeps(offset int) error {
	to, err := m.label(offset)
	if err == nil && to != offset {
		return fmt.Errorf("its label at %#x cannot move to %#x", offset, to)
	}
	return err
}

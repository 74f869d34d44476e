package cubin

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A store is a change to 32 bits of the cubin that waits until nothing can be refused.
type store struct {
	field []byte
	value int
}

// planLabels returns the stores with which symbols and jump tables follow their labels. It refuses a move that
// would leave something in the cubin pointing at the wrong code.
func (f *Function) planLabels(m move) ([]store, error) {
	for _, r := range f.Relocations {
		if r.followsLabel() {
			if _, err := m.label(r.Target); err != nil {
				return nil, fmt.Errorf("the address in the instruction at %#x: %w", r.Offset, err)
			}
		}
	}
	var stores []store
	for _, s := range f.Symbols {
		more, err := f.planSymbol(s, m)
		if err != nil {
			return nil, fmt.Errorf("symbol %s: %w", s.Name, err)
		}
		stores = append(stores, more...)
	}
	for _, b := range f.Branches {
		more, err := f.planJumpTable(b, m)
		if err != nil {
			return nil, fmt.Errorf("the jump table of the indirect branch at %#x: %w", b.Offset, err)
		}
		stores = append(stores, more...)
	}
	for _, in := range f.incoming {
		if err := m.keeps(in.target); err != nil {
			return nil, fmt.Errorf("an address in section %s: %w", in.section, err)
		}
	}
	return stores, nil
}

func (f *Function) planSymbol(s Symbol, m move) ([]store, error) {
	start, startErr := m.label(s.Offset)
	end, endErr := m.label(s.Offset + s.Size)
	switch err := cmp.Or(startErr, endErr); {
	case err != nil:
		return nil, err
	case end < start:
		return nil, errors.New("it would end before it starts")
	case start != s.Offset && slices.ContainsFunc(f.Relocations, func(r Relocation) bool { return r.Symbol == s.Name }):
		return nil, errors.New("it cannot move, since a relocation names it")
	}
	return []store{{s.record[symbolValueAt:], start}, {s.record[symbolSizeAt:], end - start}}, nil
}

// planJumpTable changes the targets in .nv.info, and the table that the code reads. Nothing says where that lies,
// so it must be the one run of the function's constants that equals the targets.
func (f *Function) planJumpTable(b IndirectBranch, m move) ([]store, error) {
	var stores []store
	for i, target := range b.Targets {
		to, err := m.label(target)
		if err != nil {
			return nil, err
		}
		if to != target {
			stores = append(stores, store{b.record[4*i:], to})
		}
	}
	if len(stores) == 0 {
		return nil, nil
	}
	var tables [][]byte
	for at := 0; at < len(f.constants); at += 4 {
		if bytes.HasPrefix(f.constants[at:], b.record) {
			tables = append(tables, f.constants[at:])
		}
	}
	if len(tables) != 1 {
		return nil, fmt.Errorf("its targets cannot move, since they stand %d times in the function's constant bank, not once", len(tables))
	}
	for i, target := range b.Targets {
		to, _ := m.label(target)
		stores = append(stores, store{tables[0][4*i:], to})
	}
	return stores, nil
}

// rereadLabels brings f up to date after the stores.
func (f *Function) rereadLabels() {
	for i := range f.Symbols {
		s := &f.Symbols[i]
		s.Offset, s.Size = int(le.Uint32(s.record[symbolValueAt:])), int(le.Uint32(s.record[symbolSizeAt:]))
	}
	f.sortSymbols()
	for _, b := range f.Branches {
		b.readTargets()
	}
}

package cubin

import (
	"cmp"
	"fmt"
	"slices"
)

const (
	symbolSize        = 24
	symbolValueAt     = 8
	symbolSizeAt      = 16
	symbolTypeSection = 3
	symbolKernelFlag  = 0x10 // in st_other
)

type symbol struct {
	name     string
	value    uint64
	function *Function // whose code holds it, or nil
}

func (p *parser) readSymbols() error {
	table := p.findSection(sectionSymbols)
	if table == nil {
		return nil
	}
	records, err := p.elf.records(table, symbolSize)
	if err != nil {
		return err
	}
	names, err := p.elf.stringTable(table.link)
	if err != nil {
		return err
	}
	var indexes []byte
	if s := p.findSection(sectionSymbolIndexes); s != nil {
		if indexes, err = p.elf.records(s, 4); err != nil {
			return err
		}
	}
	p.symbols = make([]symbol, len(records)/symbolSize)
	for i := range p.symbols {
		record, sym := records[i*symbolSize:][:symbolSize], &p.symbols[i]
		if sym.name, err = names.at(le.Uint32(record)); err != nil {
			return fmt.Errorf("symbol %d: %w", i, err)
		}
		sym.value = le.Uint64(record[symbolValueAt:])
		switch index := uint32(le.Uint16(record[6:])); {
		case index < reservedIndexes:
			sym.function = p.function(index)
		case index == extendedIndex && 4*i < len(indexes):
			sym.function = p.function(le.Uint32(indexes[4*i:]))
		}
		f, size := sym.function, le.Uint64(record[symbolSizeAt:])
		switch {
		case f == nil || record[4]&0xf == symbolTypeSection:
		case uint32(i) == f.symbol:
			f.Name, f.Kernel = sym.name, record[5]&symbolKernelFlag != 0
		case sym.value > uint64(len(f.Code)) || size > uint64(len(f.Code))-sym.value:
			return fmt.Errorf("symbol %q at %#x lies outside the %d bytes of its section", sym.name, table.offset+uint64(i)*symbolSize, len(f.Code))
		default:
			f.Symbols = append(f.Symbols, Symbol{sym.name, int(sym.value), int(size), record})
		}
	}
	return nil
}

func (f *Function) sortSymbols() {
	slices.SortStableFunc(f.Symbols, func(a, b Symbol) int { return cmp.Compare(a.Offset, b.Offset) })
}

func (p *parser) findSection(kind uint32) *section {
	if i := slices.IndexFunc(p.elf.sections, func(s section) bool { return s.kind == kind }); i >= 0 {
		return &p.elf.sections[i]
	}
	return nil
}

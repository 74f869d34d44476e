package cubin

import "slices"

// This file lets the fat binaries of a relocatable ELF object change their size.

// Offsets of fields in ELF's tables.
const (
	sectionTableAt     = 40 // in the header
	sectionOffsetAt    = 24
	sectionSizeAt      = 32
	symbolSectionAt    = 6
	relocationSymbolAt = 12
)

// mayResize reports an object whose relocations all have their addends in plain records.
func (f *elfFile) mayResize() bool {
	const compactRelocations = 0x40000014
	return !f.linked && !slices.ContainsFunc(f.sections, func(s section) bool {
		return s.kind == sectionRel || s.kind == compactRelocations
	})
}

// followInELF moves the sections after each fat binary, and the symbols and addends that name a place after it.
func followInELF(in region, resized []splice) ([]splice, error) {
	f, err := readELF(in)
	if err != nil {
		return nil, err
	}
	for i := range f.sections {
		if s := &f.sections[i]; s.holdsFatbins() {
			padSplices(resized, in.start+int64(s.offset), int64(s.size), int64(min(s.align, 4096)))
		}
	}
	o := elfMover{elfFile: f, shift: newShift(resized)}
	o.put(in.start+sectionTableAt, f.tableAt, o.shift.at(in.start+int64(f.tableAt)))
	for i := range f.sections {
		s, header := &f.sections[i], in.start+int64(f.tableAt)+int64(i)*sectionHeaderSize
		o.put(header+sectionOffsetAt, s.offset, o.shift.at(in.start+int64(s.offset)))
		o.put(header+sectionSizeAt, s.size, o.within(s, s.size))
	}
	if err := o.moveSymbols(); err != nil {
		return nil, err
	}
	if err := o.moveAddends(); err != nil {
		return nil, err
	}
	return o.splices, nil
}

// padSplices adds zeros to the splices in a section, as a linker would, so that what follows each stays aligned.
func padSplices(splices []splice, start, size, alignment int64) {
	alignment = max(alignment, payloadAlignment)
	for i := range splices {
		if s := &splices[i]; s.start >= start && s.start < start+size {
			s.data = append(s.data, make([]byte, (alignment-s.growth()%alignment)%alignment)...)
		}
	}
}

type elfMover struct {
	*elfFile
	shift   shift
	splices []splice
	moved   map[uint32]hostSymbol // the symbols in sections with fat binaries, by index
}

type hostSymbol struct {
	section *section
	value   uint64
}

func (o *elfMover) put(at int64, value uint64, by int64) {
	if by != 0 {
		o.splices = append(o.splices, put64(at, value+uint64(by)))
	}
}

// within returns how far an offset in a section moves from the section's start.
func (o *elfMover) within(s *section, offset uint64) int64 {
	if !s.holdsFatbins() || int64(offset) < 0 {
		return 0
	}
	start := o.in.start + int64(s.offset)
	return o.shift.between(start, start+int64(min(offset, s.size)))
}

func (o *elfMover) table(kind uint32, recordSize uint64) (records []byte, at int64, err error) {
	i := slices.IndexFunc(o.sections, func(s section) bool { return s.kind == kind })
	if i < 0 {
		return nil, 0, nil
	}
	records, err = o.records(&o.sections[i], recordSize)
	return records, o.in.start + int64(o.sections[i].offset), err
}

func (o *elfMover) moveSymbols() error {
	records, at, err := o.table(sectionSymbols, symbolSize)
	if err != nil {
		return err
	}
	indexes, _, err := o.table(sectionSymbolIndexes, 4)
	if err != nil {
		return err
	}
	o.moved = map[uint32]hostSymbol{}
	for i := range len(records) / symbolSize {
		record := records[i*symbolSize:]
		index := uint64(le.Uint16(record[symbolSectionAt:]))
		if index == extendedIndex && 4*i < len(indexes) {
			index = uint64(le.Uint32(indexes[4*i:]))
		} else if index >= reservedIndexes {
			continue
		}
		if index >= uint64(len(o.sections)) || !o.sections[index].holdsFatbins() {
			continue
		}
		s, value, size := &o.sections[index], le.Uint64(record[symbolValueAt:]), le.Uint64(record[symbolSizeAt:])
		o.moved[uint32(i)] = hostSymbol{s, value}
		o.put(at+int64(i*symbolSize+symbolValueAt), value, o.within(s, value))
		o.put(at+int64(i*symbolSize+symbolSizeAt), size, o.within(s, value+size)-o.within(s, value))
	}
	return nil
}

func (o *elfMover) moveAddends() error {
	for i := range o.sections {
		list := &o.sections[i]
		if list.kind != sectionRela {
			continue
		}
		records, err := o.records(list, relaSize)
		if err != nil {
			return err
		}
		for at := 0; at < len(records); at += relaSize {
			if symbol, ok := o.moved[le.Uint32(records[at+relocationSymbolAt:])]; ok {
				addend := le.Uint64(records[at+addendAt:])
				by := o.within(symbol.section, symbol.value+addend) - o.within(symbol.section, symbol.value)
				o.put(o.in.start+int64(list.offset)+int64(at+addendAt), addend, by)
			}
		}
	}
	return nil
}

package cubin

import (
	"bytes"
	"cmp"
	"debug/elf"
	"errors"
	"fmt"
	"slices"
	"sort"
)

// This file holds ptxas's rule for where the parts of a cubin lie, and finds how a file departs from it.
// A part is a section, by its index, or one of these tables.
const (
	sectionTable = -1
	segmentTable = -2

	tableAlignment = 8
)

// An extent is where a part lies in the file. A section with no bytes there has size 0.
type extent struct{ offset, size uint64 }

func (e extent) end() uint64 { return e.offset + e.size }

func alignUp(offset, alignment uint64) uint64 {
	if alignment <= 1 {
		return offset
	}
	return offset + (alignment-offset%alignment)%alignment
}

// order lists the parts as they lie in the file.
func (m *Module) order() ([]int, error) {
	listed := map[int]bool{}
	for _, part := range m.Layout.First {
		if part < segmentTable || part == 0 || part >= len(m.Sections) || listed[part] {
			return nil, fmt.Errorf("the layout lists part %d, which does not exist or is listed twice", part)
		}
		listed[part] = true
	}
	parts := slices.Clone(m.Layout.First)
	for part := 1; part < len(m.Sections); part++ {
		if !listed[part] {
			parts = append(parts, part)
		}
	}
	if !listed[sectionTable] {
		parts = append(parts, sectionTable)
	}
	if !listed[segmentTable] && (len(m.Segments) > 0 || m.Layout.SegmentTableOffset) {
		parts = append(parts, segmentTable)
	}
	return parts, nil
}

// span returns a segment's offset and its sizes in the file and in memory, before its extras.
// Sections with no bytes, such as shared memory, follow the rest in memory.
func (m *Module) span(s Segment, places map[int]extent) (offset, fileSize, memorySize uint64) {
	if s.First == 0 {
		table := places[segmentTable]
		return table.offset, table.size, table.size
	}
	offset = places[s.First].offset
	fileSize = places[s.Last].end() - offset
	memorySize = fileSize
	for i := s.First; i <= s.Last; i++ {
		if section := &m.Sections[i]; !section.hasBytes() {
			memorySize = alignUp(memorySize, section.Align) + section.Size
		}
	}
	return offset, fileSize, memorySize
}

// maxSegments keeps the work on segments, each of which may span every section, linear in the file's size.
const maxSegments = 64

var errOverlap = errors.New("parts of the cubin overlap in a way that cannot be written again")

func (r *moduleReader) readLayout() error {
	m, count := r.m, uint64(le.Uint16(r.data[56:]))
	if count > maxSegments {
		return fmt.Errorf("the cubin has %d program headers, over the limit of %d", count, maxSegments)
	}
	places := map[int]extent{
		sectionTable: {le.Uint64(r.data[40:]), uint64(len(m.Sections)) * sectionHeaderSize},
		segmentTable: {le.Uint64(r.data[32:]), count * programHeaderSize},
	}
	for i, s := range r.elf.sections {
		if !m.Sections[i].hasBytes() {
			s.size = 0
		}
		places[i] = extent{s.offset, s.size}
	}
	m.Layout.NoSegmentSize = le.Uint16(r.data[54:]) == 0
	m.Layout.SegmentTableOffset = count == 0 && places[segmentTable].offset != 0
	for i := range count {
		m.Segments = append(m.Segments, r.readSegment(r.data[places[segmentTable].offset+i*programHeaderSize:], places))
	}
	byOffset, _ := m.order()
	slices.SortStableFunc(byOffset, func(a, b int) int {
		x, y := places[a], places[b]
		return cmp.Or(cmp.Compare(x.offset, y.offset), cmp.Compare(min(x.size, 1), min(y.size, 1)), cmp.Compare(y.size, x.size))
	})
	for _, m.Layout.First = range [][]int{nil, {sectionTable}, {segmentTable}, byOffset} {
		if (count > 0 || !slices.Equal(m.Layout.First, []int{segmentTable})) && r.fitsOrder(places) {
			return nil
		}
	}
	return errOverlap
}

// fitsOrder records the gaps and overlays with which the module's order gives the places, if there are such.
func (r *moduleReader) fitsOrder(places map[int]extent) bool {
	m, end := r.m, uint64(elfHeaderSize)
	parts, _ := m.order()
	var placed []int // the sections that are no overlays, by offset
	for _, part := range parts {
		at := places[part]
		if part > 0 && (at.offset < end || at.offset > uint64(len(r.data))) {
			s := &m.Sections[part]
			s.Gap, s.Unaligned, s.Overlay = nil, false, findOverlay(at, placed, places)
			if s.Overlay == nil {
				return false
			}
			continue
		}
		if at.offset < end || at.offset > uint64(len(r.data)) {
			return false
		}
		switch part {
		case sectionTable:
			m.Layout.SectionTableGap = r.gap(end, at.offset, tableAlignment)
		case segmentTable:
			m.Layout.SegmentTableGap = r.gap(end, at.offset, tableAlignment)
		default:
			s := &m.Sections[part]
			s.Gap, s.Unaligned, s.Overlay = r.gap(end, at.offset, s.Align), alignUp(at.offset, s.Align) != at.offset, nil
			placed = append(placed, part)
		}
		end = at.end()
	}
	m.Layout.Tail = append([]byte(nil), r.data[end:]...)
	return true
}

// gap returns the bytes between two parts, or nil if they are the zeros that align the second.
func (r *moduleReader) gap(end, offset, alignment uint64) []byte {
	between := r.data[end:offset]
	if alignUp(end, alignment) == offset && len(bytes.TrimLeft(between, "\x00")) == 0 {
		return nil
	}
	return append([]byte{}, between...)
}

// findOverlay returns the placed section on which an extent lies, by preference one that it equals.
func findOverlay(at extent, placed []int, places map[int]extent) *Overlay {
	after := sort.Search(len(placed), func(i int) bool { return places[placed[i]].offset > at.offset })
	const lookBack = 8 // empty sections may start where the equal one does
	for i := after - 1; i >= max(0, after-lookBack); i-- {
		if places[placed[i]] == at {
			return &Overlay{Section: placed[i]}
		}
	}
	if after > 0 && at.end() <= places[placed[after-1]].end() {
		return &Overlay{placed[after-1], at.offset - places[placed[after-1]].offset}
	}
	if at.size == 0 {
		return &Overlay{Offset: at.offset}
	}
	return nil
}

func (r *moduleReader) readSegment(header []byte, places map[int]extent) Segment {
	s := Segment{
		Type: elf.ProgType(le.Uint32(header)), Flags: elf.ProgFlag(le.Uint32(header[4:])), Align: le.Uint64(header[48:]),
		Address: le.Uint64(header[16:]), PhysicalAddress: le.Uint64(header[24:]),
	}
	at, memorySize := extent{le.Uint64(header[8:]), le.Uint64(header[32:])}, le.Uint64(header[40:])
	if at != places[segmentTable] {
		s.First, s.Last = r.sectionsIn(at, s.Flags&elf.PF_W != 0, places)
	}
	offset, inFile, inMemory := r.m.span(s, places)
	s.ExtraOffset, s.ExtraFileSize = int64(at.offset-offset), int64(at.size-inFile)
	s.ExtraMemorySize = int64(memorySize - inMemory)
	return s
}

// sectionsIn returns the first run of loaded sections that lie in a segment. One with no bytes may touch two
// segments, and belongs to the one that is as writable as itself.
func (r *moduleReader) sectionsIn(segment extent, writable bool, places map[int]extent) (first, last int) {
	for i := 1; i < len(r.m.Sections); i++ {
		s, at := &r.m.Sections[i], places[i]
		inside := at.offset >= segment.offset && at.end() <= segment.end() && (first == 0 || at.offset >= places[last].end())
		switch {
		case inside && s.Flags&elf.SHF_ALLOC != 0 && (at.size > 0 || writable == (s.Flags&elf.SHF_WRITE != 0)):
			first, last = cmp.Or(first, i), i
		case first != 0 && !inside:
			return first, last
		}
	}
	return first, last
}

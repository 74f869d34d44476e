package cubin

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
)

// A splice replaces the bytes from start to end of a file.
type splice struct {
	start, end int64
	data       []byte
	holder     *holder // in which it lies; nil for one that mends a holder's or an archive's own tables
}

func (s *splice) growth() int64 { return int64(len(s.data)) - (s.end - s.start) }

// A holder is a file or an archive member with entries in it.
type holder struct {
	in region
	// follow returns the splices with which the holder's tables follow some that resize its fat binaries.
	// It may pad those. It is nil where there are no tables.
	follow func(in region, resized []splice) ([]splice, error)
}

func put32(at int64, value uint32) splice {
	return splice{start: at, end: at + 4, data: le.AppendUint32(nil, value)}
}

func put64(at int64, value uint64) splice {
	return splice{start: at, end: at + 8, data: le.AppendUint64(nil, value)}
}

// sortSplices refuses any that overlap, as they may in a corrupt file.
func sortSplices(splices []splice) error {
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	for i := 1; i < len(splices); i++ {
		if splices[i].start < splices[i-1].end {
			return fmt.Errorf("two parts of the file that must change overlap at %#x", splices[i].start)
		}
	}
	return nil
}

// A shift tells how far the bytes of a file move under some splices.
type shift struct {
	starts, sums []int64
}

// newShift takes splices in the order of the file.
func newShift(splices []splice) shift {
	s := shift{sums: []int64{0}}
	for i := range splices {
		s.starts, s.sums = append(s.starts, splices[i].start), append(s.sums, s.sums[i]+splices[i].growth())
	}
	return s
}

// at returns how far an offset moves. One inside a splice moves with the splice's end,
// since a PC-relative relocation names a place a few bytes before its target.
func (s shift) at(offset int64) int64 {
	return s.sums[sort.Search(len(s.starts), func(i int) bool { return s.starts[i] >= offset })]
}

// between returns by how much the bytes between two offsets grow.
func (s shift) between(start, end int64) int64 { return s.at(end) - s.at(start) }

// follow adds the splices that keep the tables of objects and archives true. All are in the order of the file.
func (f *File) follow(splices []splice) ([]splice, error) {
	var all []splice
	for len(splices) > 0 {
		h, n := splices[0].holder, 1
		for n < len(splices) && splices[n].holder == h {
			n++
		}
		tables, err := f.followInHolder(h, splices[:n])
		if err != nil {
			return nil, err
		}
		all = append(append(all, splices[:n]...), tables...)
		splices = splices[n:]
	}
	if err := sortSplices(all); err != nil {
		return nil, err
	}
	indexes, err := f.followInIndexes(newShift(all))
	if err != nil {
		return nil, err
	}
	all = append(all, indexes...)
	return all, sortSplices(all)
}

func (f *File) followInHolder(h *holder, inside []splice) (tables []splice, err error) {
	if !slices.ContainsFunc(inside, func(s splice) bool { return s.growth() != 0 }) {
		return nil, nil
	}
	if h.follow != nil {
		tables, err = h.follow(h.in, inside)
	}
	if err != nil || h.in.start == 0 {
		return tables, err
	}
	size, err := resizeMember(h.in, inside)
	return append(tables, size), err
}

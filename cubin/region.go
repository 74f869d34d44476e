package cubin

import (
	"fmt"
	"io"
)

// A region is a range of a file that checks every access against its ends.
// Its methods take offsets from the region's start; its errors give offsets in the file.
type region struct {
	r          io.ReaderAt
	memory     []byte // the whole file, where r is nil; reads then alias it
	start, end int64

	// These pass to the entries found in the region.
	member, section     string
	leftover, mayResize bool
	holder              *holder
}

func (g region) size() int64 { return g.end - g.start }

// slice narrows the region. What names the part in an error.
func (g region) slice(what string, offset, size uint64) (region, error) {
	if have := uint64(g.size()); offset > have || size > have-offset {
		return region{}, fmt.Errorf("%s at %#x needs %d bytes but the data ends at %#x: the file is truncated or corrupt",
			what, uint64(g.start)+offset, size, g.end)
	}
	g.start += int64(offset)
	g.end = g.start + int64(size)
	return g, nil
}

func (g region) read(what string, offset, size uint64) ([]byte, error) {
	part, err := g.slice(what, offset, size)
	if err != nil {
		return nil, err
	}
	if g.r == nil {
		return g.memory[part.start:part.end:part.end], nil
	}
	if size > maxEntrySize {
		return nil, fmt.Errorf("%s at %#x is %d bytes, over the limit of %d", what, part.start, size, maxEntrySize)
	}
	data := make([]byte, size)
	return data, readFull(g.r, data, part.start)
}

// magic returns the first bytes, which tell the formats apart.
func (g region) magic() ([]byte, error) {
	return g.read("magic number", 0, uint64(min(g.size(), 8)))
}

func readFull(r io.ReaderAt, data []byte, offset int64) error {
	if n, err := r.ReadAt(data, offset); n < len(data) {
		return fmt.Errorf("reading %d bytes at %#x: %w", len(data), offset, err)
	}
	return nil
}

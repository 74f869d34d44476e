package cubin

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"
)

// ErrNoRoom is the error for a changed cubin that no longer fits in its file once compressed.
var ErrNoRoom = errors.New("the changed code no longer fits")

// RepackOptions are the choices that Repack offers.
type RepackOptions struct {
	// DropPTX lets a fat binary that has no room for a changed cubin give up its PTX entries.
	// It then serves only the architectures for which it holds cubins.
	DropPTX bool
}

// A splice replaces the bytes from start to end of a file.
type splice struct {
	start, end int64
	data       []byte
}

// Repack writes the file to w with some cubins replaced. The keys of cubins are entry indexes, and each cubin keeps its size.
// A cubin that has not changed keeps its stored bytes. Every refusal comes before the first write.
func (f *File) Repack(w io.Writer, cubins map[int][]byte, options RepackOptions) error {
	splices, err := f.planSplices(cubins, options)
	if err != nil {
		return err
	}
	var at int64
	for _, s := range append(splices, splice{start: f.whole.end, end: f.whole.end}) {
		if _, err := io.CopyN(w, io.NewSectionReader(f.whole.r, at, s.start-at), s.start-at); err != nil {
			return fmt.Errorf("copying from %#x: %w", at, err)
		}
		if _, err := w.Write(s.data); err != nil {
			return err
		}
		at = s.end
	}
	return nil
}

// planSplices returns the changes to the file, in its order.
func (f *File) planSplices(cubins map[int][]byte, options RepackOptions) ([]splice, error) {
	stored := map[int][]byte{}
	for _, i := range slices.Sorted(maps.Keys(cubins)) {
		if i < 0 || i >= len(f.Entries) {
			return nil, fmt.Errorf("the file has no entry with index %d", i)
		}
		data, err := f.Entries[i].store(cubins[i])
		if err != nil {
			return nil, f.Entries[i].wrap(err)
		}
		if data != nil {
			stored[i] = data
		}
	}
	var splices []splice
	for rest := f.Entries; len(rest) > 0; {
		n := 1
		for rest[0].inFatbin() && n < len(rest) && rest[n].inFatbin() && rest[n].fatbin == rest[0].fatbin {
			n++
		}
		group := rest[:n]
		rest = rest[n:]
		resized := slices.IndexFunc(group, func(e Entry) bool { return stored[e.Index] != nil && e.compressed() })
		if resized < 0 {
			for _, e := range group {
				if data := stored[e.Index]; data != nil {
					splices = append(splices, splice{e.Offset, e.Offset + e.room, data})
				}
			}
			continue
		}
		s, err := f.rebuildFatbin(group, stored, options)
		if err != nil {
			return nil, group[resized].wrap(err)
		}
		splices = append(splices, s)
	}
	// A section table need not be in the order of the file.
	slices.SortFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	for i := 1; i < len(splices); i++ {
		if splices[i].start < splices[i-1].end {
			return nil, fmt.Errorf("two fat binaries overlap at %#x", splices[i].start)
		}
	}
	return splices, nil
}

// store returns the bytes that stand for cubin in the file, or nil if the entry holds that cubin already.
func (e *Entry) store(cubin []byte) ([]byte, error) {
	if e.Kind != KindCubin {
		return nil, errors.New("only a cubin can be replaced")
	}
	if int64(len(cubin)) != e.Size && (e.inFatbin() || e.Member != "") {
		return nil, fmt.Errorf("the new cubin is %d bytes, but a cubin keeps its size of %d", len(cubin), e.Size)
	}
	old, err := e.unpack(nil)
	if err != nil || bytes.Equal(old, cubin) {
		return nil, err
	}
	return compress(e.Compression, cubin)
}

var zstdEncoder = sync.OnceValues(func() (*zstd.Encoder, error) {
	return zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithEncoderConcurrency(1),
		zstd.WithEncoderCRC(false), zstd.WithSingleSegment(true))
})

// compress works as hard as it can, since the result has to fit where NVIDIA's did.
func compress(c Compression, data []byte) ([]byte, error) {
	switch c {
	case LZ4:
		out := make([]byte, lz4.CompressBlockBound(len(data)))
		compressor := lz4.CompressorHC{Level: lz4.Level4}
		n, err := compressor.CompressBlock(data, out)
		return out[:n], err
	case Zstd:
		encoder, err := zstdEncoder()
		if err != nil {
			return nil, err
		}
		return encoder.EncodeAll(data, nil), nil
	}
	return data, nil
}

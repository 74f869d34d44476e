package cubin

import (
	"bytes"
	"fmt"
	"math"
)

// A fat binary is a header and then entries, each a header and a payload.
const (
	fatbinMagic      = "\x50\xed\x55\xba"
	fatbinHeaderSize = 16
	entryHeaderSize  = 64 // the fixed part; options may follow
)

// Offsets of the fields of a fat binary's header.
const (
	fatbinVersionAt    = 4 // 16 bits
	fatbinHeaderSizeAt = 6 // 16 bits
	fatbinBodySizeAt   = 8 // 64 bits
)

// Offsets of the fields of an entry's header.
const (
	entryKindAt       = 0  // 16 bits
	entryHeaderSizeAt = 4  // 32 bits
	entryRoomAt       = 8  // 64 bits: the payload and its padding
	entryStoredSizeAt = 16 // 32 bits, if compressed
	entryOptionsAt    = 20 // 32 bits: where options start in the header, or 0
	entryArchAt       = 28 // 32 bits
	entryNameAt       = 32 // 32 bits: where the name of its source starts in the header, or 0
	entryFlagsAt      = 40 // 64 bits
	entryKeyAt        = 48 // 64 bits, not zero if obfuscated
	entrySizeAt       = 56 // 64 bits, if compressed
)

const (
	flagLZ4        = 0x2000
	flagZstd       = 0x8000
	flagChip       = 0x100000
	flagFamily     = 0x200000
	flagCompanions = 0x1000000 // the cubin has .nv.merc sections
)

// addFatbins lists fat binaries that lie end to end, with the zeros that a linker puts between them.
func (f *File) addFatbins(in region) error {
	for at := uint64(0); ; {
		var err error
		if at, err = skipZeros(in, at); err != nil || at == uint64(in.size()) {
			return err
		}
		offset := in.start + int64(at)
		header, err := in.read("fat binary header", at, fatbinHeaderSize)
		if err != nil {
			return err
		}
		version, headerSize := le.Uint16(header[fatbinVersionAt:]), uint64(le.Uint16(header[fatbinHeaderSizeAt:]))
		switch {
		case string(header[:len(fatbinMagic)]) != fatbinMagic:
			return fmt.Errorf("expected a fat binary at %#x, found bytes % x", offset, header[:len(fatbinMagic)])
		case version != 1:
			return fmt.Errorf("fat binary at %#x has unknown version %d", offset, version)
		case headerSize < fatbinHeaderSize:
			return fmt.Errorf("fat binary at %#x claims a header of only %d bytes", offset, headerSize)
		}
		body, err := in.slice("fat binary body", at+headerSize, le.Uint64(header[fatbinBodySizeAt:]))
		if err != nil {
			return err
		}
		at += headerSize + uint64(body.size())
		for body.size() > 0 {
			e, err := readEntry(body)
			if err != nil {
				return err
			}
			e.fatbin = offset
			if err := f.add(in, e); err != nil {
				return err
			}
			body.start = e.Offset + e.room
		}
	}
}

// skipZeros returns the offset of the first byte from at on that is not zero, or the region's size.
func skipZeros(in region, at uint64) (uint64, error) {
	for step := uint64(8); at < uint64(in.size()); step = min(2*step, 1<<16) {
		chunk, err := in.read("padding", at, min(step, uint64(in.size())-at))
		if err != nil {
			return 0, err
		}
		rest := bytes.TrimLeft(chunk, "\x00")
		at += uint64(len(chunk) - len(rest))
		if len(rest) > 0 {
			break
		}
	}
	return at, nil
}

// readEntry reads the header of the entry at the start of in.
func readEntry(in region) (Entry, error) {
	header, err := in.read("entry header", 0, entryHeaderSize)
	if err != nil {
		return Entry{}, err
	}
	headerSize := uint64(le.Uint32(header[entryHeaderSizeAt:]))
	if headerSize < entryHeaderSize {
		return Entry{}, fmt.Errorf("entry at %#x claims a header of only %d bytes", in.start, headerSize)
	}
	payload, err := in.slice("entry payload", headerSize, le.Uint64(header[entryRoomAt:]))
	if err != nil {
		return Entry{}, err
	}
	e := Entry{
		Kind:        Kind(le.Uint16(header[entryKindAt:])),
		Arch:        Arch{SM: int(le.Uint32(header[entryArchAt:]))},
		Compression: Plain,
		Size:        payload.size(),
		StoredSize:  payload.size(),
		Offset:      payload.start,
		room:        payload.size(),
		header:      in.start,
	}
	flags, size := le.Uint64(header[entryFlagsAt:]), le.Uint64(header[entrySizeAt:])
	switch {
	case flags&flagChip != 0:
		e.Arch.Suffix = "a"
	case flags&flagFamily != 0:
		e.Arch.Suffix = "f"
	}
	switch {
	case flags&flagZstd != 0:
		e.Compression = Zstd
	case flags&flagLZ4 != 0:
		e.Compression = LZ4
	case size != 0:
		e.Compression = Opaque
	}
	if e.Compression != Plain {
		e.Size, e.StoredSize = int64(min(size, math.MaxInt64)), int64(le.Uint32(header[entryStoredSizeAt:]))
		if e.StoredSize > e.room {
			return Entry{}, fmt.Errorf("entry at %#x claims %d compressed bytes in a payload of %d", in.start, e.StoredSize, e.room)
		}
	}
	if le.Uint64(header[entryKeyAt:]) != 0 {
		e.Compression = Opaque
	}
	return e, nil
}

package cubin

import (
	"fmt"
	"slices"
)

// payloadAlignment is the multiple of bytes to which a fat binary pads each payload.
const payloadAlignment = 8

// inFatbin reports whether the entry has a header, as all do but a cubin that is a file or a member by itself.
func (e *Entry) inFatbin() bool { return e.header != 0 }

// rebuildFatbin lays out one fat binary's entries again, with new stored bytes for at least one compressed entry.
// Entries lend each other their spare room, and the whole keeps its size unless it is a file by itself.
func (f *File) rebuildFatbin(entries []Entry, stored map[int][]byte, options RepackOptions) (splice, error) {
	last := &entries[len(entries)-1]
	s := splice{start: last.fatbin, end: last.Offset + last.room}
	old, err := f.whole.read("fat binary", uint64(s.start), uint64(s.end-s.start))
	if err != nil {
		return splice{}, err
	}
	headerSize := entries[0].header - s.start
	spare := int64(len(old)) - headerSize - bodySize(entries, stored)
	mayGrow := s.start == 0 && s.end == f.whole.end
	if spare < 0 && !mayGrow && options.DropPTX {
		entries = slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Kind == KindPTX })
		spare = int64(len(old)) - headerSize - bodySize(entries, stored)
	}
	if spare < 0 && !mayGrow {
		return splice{}, fmt.Errorf("%w: compressed, it needs %d bytes more than its fat binary has", ErrNoRoom, -spare)
	}

	s.data = append(make([]byte, 0, len(old)), old[:headerSize]...)
	for i := range entries {
		e := &entries[i]
		header, payload := old[e.header-s.start:e.Offset-s.start], old[e.Offset-s.start:][:e.room]
		room := e.neededRoom(stored)
		if data := stored[e.Index]; data != nil {
			payload = data
			if e.compressed() {
				// Spare room becomes this entry's padding. A plain entry can take none, since its room is its size.
				room, spare = room+max(spare, 0), 0
				le.PutUint32(header[entryStoredSizeAt:], uint32(len(data)))
			}
		}
		le.PutUint64(header[entryRoomAt:], uint64(room))
		payload = payload[:min(int64(len(payload)), room)]
		s.data = append(append(s.data, header...), payload...)
		s.data = append(s.data, make([]byte, room-int64(len(payload)))...)
	}
	le.PutUint64(s.data[fatbinBodySizeAt:], uint64(int64(len(s.data))-headerSize))
	return s, nil
}

func (e *Entry) compressed() bool { return e.Compression == LZ4 || e.Compression == Zstd }

// neededRoom returns the least that the entry's payload can take.
func (e *Entry) neededRoom(stored map[int][]byte) int64 {
	if !e.compressed() {
		return e.room
	}
	if data := stored[e.Index]; data != nil {
		return padded(int64(len(data)))
	}
	return min(padded(e.StoredSize), e.room)
}

func padded(size int64) int64 {
	return (size + payloadAlignment - 1) / payloadAlignment * payloadAlignment
}

func bodySize(entries []Entry, stored map[int][]byte) int64 {
	var size int64
	for i := range entries {
		size += entries[i].Offset - entries[i].header + entries[i].neededRoom(stored)
	}
	return size
}

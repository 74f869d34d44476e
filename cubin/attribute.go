package cubin

import "fmt"

// An attribute is a record of a .nv.info or .nv.compat section: a format, a code and 16 bits,
// which are the value itself or the size of a value that follows.
type attribute struct {
	format, code byte
	value        []byte // aliases the cubin
}

const attributeHeaderSize = 4

const (
	formatNone = iota + 1
	formatByte
	formatHalf
	formatSized
)

// An attributeList is the content of a section whose records have been checked to fill it.
type attributeList []byte

func (f *elfFile) attributes(s *section) (attributeList, error) {
	data, err := f.content(s)
	if err != nil {
		return nil, err
	}
	for rest := attributeList(data); len(rest) > 0; {
		_, size := rest.first()
		if size == 0 {
			at := f.in.start + int64(s.offset) + int64(len(data)-len(rest))
			return nil, fmt.Errorf("section %q: the attribute at %#x has an unknown format or runs past the section's end", s.name, at)
		}
		rest = rest[size:]
	}
	return data, nil
}

// first returns the first record and its size, which is 0 if the record is malformed.
func (l attributeList) first() (attribute, int) {
	if len(l) < attributeHeaderSize || l[0] < formatNone || l[0] > formatSized {
		return attribute{}, 0
	}
	if l[0] != formatSized {
		return attribute{l[0], l[1], l[2:attributeHeaderSize]}, attributeHeaderSize
	}
	size := attributeHeaderSize + int(le.Uint16(l[2:]))
	if size > len(l) {
		return attribute{}, 0
	}
	return attribute{l[0], l[1], l[attributeHeaderSize:size]}, size
}

func (l attributeList) wellFormed() bool {
	for len(l) > 0 {
		_, size := l.first()
		if size == 0 {
			return false
		}
		l = l[size:]
	}
	return true
}

func (l attributeList) all(yield func(attribute) bool) {
	for {
		a, size := l.first()
		if size == 0 || !yield(a) {
			return
		}
		l = l[size:]
	}
}

package isa

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A scanner takes the words of one line of a spec file. After its first error the line seems to be at its end.
type scanner struct {
	rest string
	err  error
}

func (in *scanner) fail(format string, args ...any) {
	if in.err == nil {
		in.err = fmt.Errorf(format, args...)
	}
	in.rest = ""
}

func (in *scanner) word() (word string) {
	word, in.rest, _ = strings.Cut(in.rest, " ")
	return word
}

// skip takes the next word if it is the given one.
func (in *scanner) skip(word string) bool {
	next, rest, _ := strings.Cut(in.rest, " ")
	if next == word {
		in.rest = rest
	}
	return next == word
}

func (in *scanner) quoted() string {
	quoted, _ := strconv.QuotedPrefix(in.rest)
	text, err := strconv.Unquote(quoted)
	if err != nil {
		in.fail("%q is not a quoted text", in.word())
		return ""
	}
	in.rest = strings.TrimPrefix(in.rest[len(quoted):], " ")
	return text
}

func (in *scanner) status() Status {
	word := in.word()
	status := slices.Index(statusNames[:], word)
	if status < 0 {
		in.fail("%q is not a table entry", word)
	}
	return Status(max(status, 0))
}

func (in *scanner) number(word string, width int) uint64 {
	n, err := strconv.ParseUint(word, 0, width)
	if err != nil {
		in.fail("%q is not a number of %d bits", word, width)
		return 0
	}
	return n
}

func (in *scanner) bits(word string) Bits {
	var b Bits
	for part := range strings.SplitSeq(word, ",") {
		first, last, isRange := strings.Cut(part, "-")
		if !isRange {
			last = first
		}
		start, end := in.number(first, 7), in.number(last, 7)
		if end < start || b.Width()+int(end-start) >= 64 {
			in.fail("%q is not a list of 1 to 64 bits", word)
			return Bits{{Width: 1}}
		}
		b = append(b, Range{uint8(start), uint8(end - start + 1)})
	}
	if b.Mask().Count() != b.Width() {
		in.fail("%q names a bit twice", word)
	}
	return b
}

func (in *scanner) test(word string) Test {
	name, values, _ := strings.Cut(word, "=")
	t := Test{Bits: in.bits(name)}
	for value := range strings.SplitSeq(values, ",") {
		first, last, isRange := strings.Cut(value, "..")
		if !isRange {
			last = first
		}
		t.Values = append(t.Values, Interval{in.number(first, t.Bits.Width()), in.number(last, t.Bits.Width())})
	}
	return t
}

package patch

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/internal/source"
)

// The text for a cubin may be source.MaxLine plus this many times the cubin's size.
const maxTextRatio = 64

// statementSize is about the memory that a statement takes beside its text.
const statementSize = 128

const howToList = "make a listing with `sassatlas disasm --exact BINARY`"

func problemf(line int, format string, args ...any) *source.Problem {
	return &source.Problem{Line: line, Cause: fmt.Sprintf(format, args...)}
}

// A section is the part of a listing under one .cubin directive.
type section struct {
	line     int
	entry    *cubin.Entry
	checksum string
	bodies   []body
	size     int
	fault    *source.Problem // why the listing cannot be read further
}

// A body is a .function directive and the statements under it.
type body []source.Statement

func (b body) line() int    { return b[0].Line }
func (b body) name() string { return b[0].Name }

// sections cuts a listing up as it is read. A section with a fault is the last.
func sections(file *cubin.File, listing io.Reader) iter.Seq[*section] {
	return func(yield func(*section) bool) {
		entries := make(map[string]*cubin.Entry, len(file.Entries))
		for i := range file.Entries {
			entries[file.Entries[i].Name()] = &file.Entries[i]
		}
		text, current := &allowance{Reader: listing}, &section{}
		for s := range source.Stream(text) {
			if s.Kind != source.Directive || s.Name != source.CubinDirective {
				current.fault = current.add(&s)
			} else if current.entry != nil && !yield(current) {
				return
			} else {
				current = newSection(&s, entries)
				text.renew(current.entry)
			}
			if current.fault != nil {
				break
			}
		}
		if current.fault == nil && current.entry == nil {
			current.fault = problemf(0, "it has no %s line; %s", source.CubinDirective, howToList)
		}
		yield(current)
	}
}

// An allowance ends a listing whose text for one cubin is too long.
type allowance struct {
	io.Reader
	entry *cubin.Entry
	used  int64
}

func (a *allowance) renew(entry *cubin.Entry) { a.entry, a.used = entry, 0 }

func (a *allowance) Read(p []byte) (int, error) {
	if a.entry != nil && a.used > 2*source.MaxLine+maxTextRatio*a.entry.Size {
		return 0, fmt.Errorf("the text for %s is over %d times as long as the cubin, which is the limit", a.entry.Name(), maxTextRatio)
	}
	n, err := a.Reader.Read(p)
	a.used += int64(n)
	return n, err
}

func newSection(heading *source.Statement, entries map[string]*cubin.Entry) *section {
	words := append(heading.Fields(), "", "")
	name := strings.ToLower(words[0])
	s := &section{line: heading.Line, entry: entries[name], checksum: strings.ToLower(words[1])}
	switch {
	case !strings.HasPrefix(s.checksum, program.ChecksumPrefix):
		s.fault = problemf(s.line, "the cubin has no checksum, so the listing was not made with --exact")
	case s.entry == nil:
		s.fault = problemf(s.line, "the listing is of another binary: this one has no entry %.60q", name)
	case len(words) > 4:
		s.fault = problemf(s.line, "more follows the checksum; give it a line of its own")
	}
	return s
}

func (s *section) add(next *source.Statement) *source.Problem {
	s.size += len(next.Text) + statementSize
	switch {
	case next.Kind == source.Remark && !next.Fault.Warning:
		return next.Fault
	case s.entry == nil:
		return problemf(next.Line, "text before the first %s line; %s", source.CubinDirective, howToList)
	case next.Kind == source.Function:
		s.bodies = append(s.bodies, body{*next})
	case len(s.bodies) == 0:
		return problemf(next.Line, "text before the first %s line", source.FunctionDirective)
	case next.Arch() != "":
		return problemf(next.Line, "a function's architecture is that of its cubin; delete this line")
	default:
		last := &s.bodies[len(s.bodies)-1]
		*last = append(*last, *next)
	}
	return nil
}

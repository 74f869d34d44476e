package listing

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/cubin"
)

// Limits of a listing. docs/binaries.md states them for users.
const (
	maxLine = 1 << 20
	// The text for a cubin may be maxLine plus this many times the cubin's size.
	maxTextRatio = 64
)

// A problem is a fault or a warning at a line of a listing. A column or a line of 0 is none.
type problem struct {
	line, column int
	cause        string
}

func problemf(line int, format string, args ...any) *problem {
	return &problem{line: line, cause: fmt.Sprintf(format, args...)}
}

func (p *problem) in(file string) string {
	for _, n := range [...]int{p.line, p.column} {
		if n > 0 {
			file += ":" + strconv.Itoa(n)
		}
	}
	return file + ": " + p.cause
}

// A section is the part of a listing under one .cubin directive.
type section struct {
	line     int
	entry    *cubin.Entry
	checksum string
	bodies   []body
	size     int
	fault    *problem // why the listing cannot be read further
}

// A body is the text under one .function directive.
type body struct {
	line   int // of the directive
	name   string
	source []byte
}

// sections cuts a listing up as it is read. A section with a fault is the last.
func (b *Binary) sections(listing io.Reader) iter.Seq[*section] {
	return func(yield func(*section) bool) {
		entries := make(map[string]*cubin.Entry, len(b.file.Entries))
		for i := range b.file.Entries {
			entries[b.file.Entries[i].Name()] = &b.file.Entries[i]
		}
		lines := bufio.NewScanner(listing)
		lines.Buffer(make([]byte, 64<<10), maxLine)
		current, number := &section{}, 0
		for current.fault == nil && lines.Scan() {
			line := lines.Bytes()
			if number++; len(line) > 0 && line[0] == 0xef {
				line = bytes.TrimPrefix(line, []byte("\ufeff"))
			}
			if arguments, ok := directive(line, cubinDirective); number == 1 && bytes.ContainsRune(bytes.TrimSpace(line), '\r') {
				current.fault = problemf(number, "its lines end in CR alone; save it with LF or CRLF line endings")
			} else if !ok {
				current.fault = current.add(line, number)
			} else if current.entry != nil && !yield(current) {
				return
			} else {
				current = newSection(arguments, number, entries)
			}
		}
		switch err := lines.Err(); {
		case current.fault != nil:
		case errors.Is(err, bufio.ErrTooLong):
			current.fault = problemf(number+1, "the line is longer than %d MiB", maxLine>>20)
		case err != nil:
			current.fault = problemf(0, "%v", err)
		case current.entry == nil:
			current.fault = problemf(0, "it has no %s line; make a listing with `sassatlas disasm --exact BINARY`", cubinDirective)
		}
		yield(current)
	}
}

// directive returns what follows the name, if the line starts with it.
func directive(line []byte, name string) (arguments string, ok bool) {
	line = bytes.TrimLeft(line, " \t")
	if len(line) < len(name) || line[0] != '.' || !strings.EqualFold(string(line[:len(name)]), name) {
		return "", false
	}
	rest := string(line[len(name):])
	arguments = strings.TrimSpace(rest)
	return arguments, rest == "" || rest[0] <= ' '
}

func newSection(arguments string, line int, entries map[string]*cubin.Entry) *section {
	arguments, _, _ = strings.Cut(arguments, "//")
	words := append(strings.Fields(strings.ToLower(arguments)), "", "")
	s := &section{line: line, entry: entries[words[0]], checksum: words[1]}
	switch {
	case !strings.HasPrefix(s.checksum, checksumPrefix):
		s.fault = problemf(line, "the cubin has no checksum, so the listing was not made with --exact")
	case s.entry == nil:
		s.fault = problemf(line, "the listing is of another binary: this one has no entry %.60q", words[0])
	}
	return s
}

func (s *section) add(line []byte, number int) *problem {
	if s.size += len(line) + 1; s.entry != nil && int64(s.size) > maxLine+maxTextRatio*s.entry.Size {
		return problemf(number, "the text for %s is over %d times as long as the cubin, which is the limit", s.entry.Name(), maxTextRatio)
	}
	arguments, starts := directive(line, functionDirective)
	switch {
	case starts && s.entry != nil:
		name, ok := functionName(arguments)
		if !ok {
			return problemf(number, "%s needs one name", functionDirective)
		}
		s.bodies = append(s.bodies, body{line: number, name: name})
	case len(s.bodies) > 0:
		last := &s.bodies[len(s.bodies)-1]
		last.source = append(append(last.source, line...), '\n')
	case isComment(string(line)):
	case bytes.IndexByte(line, 0) >= 0:
		return problemf(number, "it is a binary file or UTF-16; a listing is UTF-8 text")
	case bytes.IndexByte(line, '\x1b') >= 0:
		return problemf(number, "it holds a terminal's colours; make the listing with --color never")
	case s.entry == nil:
		return problemf(number, "text before the first %s line; make a listing with `sassatlas disasm --exact BINARY`", cubinDirective)
	default:
		return problemf(number, "text before the first %s line", functionDirective)
	}
	return nil
}

// functionName undoes quotedName.
func functionName(arguments string) (name string, ok bool) {
	if quoted, err := strconv.QuotedPrefix(arguments); err == nil {
		name, err = strconv.Unquote(quoted)
		return name, err == nil && isComment(arguments[len(quoted):])
	}
	end := strings.IndexAny(arguments+" ", " \t/#")
	return arguments[:end], end > 0 && isComment(arguments[end:])
}

// isComment is also true of a blank line.
func isComment(text string) bool {
	text = strings.TrimSpace(text)
	return text == "" || strings.HasPrefix(text, "//") || text[0] == '#'
}

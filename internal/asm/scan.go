package asm

import (
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/sass"
)

// scan is the first pass over one line. It finds the labels, and whether the line takes up an address.
func (a *assembler) scan(number int, text string) {
	line := Line{Number: number, Addr: a.next(), shift: a.shift}
	text = strings.TrimRight(text, "\r\n")
	if len(text) > sass.MaxLineLength {
		a.fail(number, sass.MaxLineLength, "the line is longer than %d bytes", sass.MaxLineLength)
		line.Bad = true
		a.add(line, "")
		return
	}
	text = a.dropLongComments(number, text)
	pos := skipBlank(text, 0, &line)
	if heading := headingOf(text[pos:]); heading != "" {
		if heading == functionHeading {
			a.shift = a.next() - a.Base
		}
		return
	}
	for end := skipName(text, pos); end > pos && strings.HasPrefix(text[end:], ":"); end = skipName(text, pos) {
		a.define(number, pos, text[pos:end])
		text = blank(text, pos, end+1)
		pos = skipBlank(text, end+1, &line)
	}
	switch {
	case pos == len(text):
	case text[pos] == '.':
		a.directive(line, text, pos)
	case text[pos] == '[': // the address may follow the scheduling prefix
		skipBlank(text, pos+strings.IndexByte(text[pos:], ']')+1, &line)
		fallthrough
	default:
		a.add(line, text)
	}
}

func (a *assembler) add(line Line, text string) {
	a.Lines, a.statements = append(a.Lines, line), append(a.statements, text)
}

func (a *assembler) define(number, pos int, name string) {
	switch first, again := a.defined[name]; {
	case again:
		a.fail(number, pos, "the label %q is already defined on line %d", name, first)
	case '0' <= name[0] && name[0] <= '9':
		a.fail(number, pos, "a label does not start with a digit")
	default:
		a.Labels[name], a.defined[name] = a.next(), number
	}
}

// dropLongComments blanks the parts of /* */ comments that span lines.
func (a *assembler) dropLongComments(number int, text string) string {
	pos := 0
	if a.inComment != nil {
		end := strings.Index(text, "*/")
		if end < 0 {
			return ""
		}
		text, pos, a.inComment = blank(text, 0, end+2), end+2, nil
	}
	for strings.Contains(text[pos:], "/*") {
		pos += strings.IndexAny(text[pos:], "/#(")
		switch end := commentEnd(text, pos); {
		case end > pos:
			pos = end
		case strings.HasPrefix(text[pos:], "/*"):
			a.inComment = &Problem{number, pos + 1, "the comment has no closing */"}
			return text[:pos]
		default:
			pos++
		}
	}
	return text
}

// commentEnd returns pos if no whole comment starts there.
func commentEnd(text string, pos int) int {
	rest := text[pos:]
	closer := "*/"
	switch {
	case strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "#"):
		return len(text)
	case strings.HasPrefix(rest, "(*"):
		closer = "*)"
	case !strings.HasPrefix(rest, "/*"):
		return pos
	}
	if length := strings.Index(rest[2:], closer); length >= 0 {
		return pos + length + 4
	}
	return pos
}

// skipBlank passes spaces and comments. It notes in line the first comment that is an address.
func skipBlank(text string, pos int, line *Line) int {
	for {
		pos = skipSpaces(text, pos)
		end := commentEnd(text, pos)
		if end == pos {
			return pos
		}
		if digits, ok := strings.CutPrefix(text[pos:end], "/*"); ok && !line.HasComment && len(digits) >= len("0000*/") {
			if addr, err := strconv.ParseUint(strings.TrimSuffix(digits, "*/"), 16, 64); err == nil {
				line.Comment, line.HasComment = addr, true
			}
		}
		pos = end
	}
}

func skipSpaces(text string, pos int) int {
	return len(text) - len(strings.TrimLeft(text[pos:], " \t\r\v\f\u00a0"))
}

func skipName(text string, pos int) int {
	for ; pos < len(text); pos++ {
		c := text[pos]
		if lower := c | ' '; (lower < 'a' || lower > 'z') && (c < '0' || c > '9') && c != '_' && c != '.' && c != '$' {
			break
		}
	}
	return pos
}

// blank keeps the columns of what follows.
func blank(text string, start, end int) string {
	return text[:start] + strings.Repeat(" ", end-start) + text[end:]
}

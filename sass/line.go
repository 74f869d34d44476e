package sass

import (
	"bytes"
	"unicode/utf8"

	"github.com/sassatlas/sassatlas/isa"
)

// A line is a text split into the parts that need no form to be found.
type line struct {
	// text is in upper case, with spaces for comments and all white space. It ends after the last operand.
	text       []byte
	prefix     isa.Pattern // the scheduling fields; none without a prefix
	prefixAt   int
	guard      span
	mnemonic   span
	operandsAt int     // where the modifiers end
	forms      []*form // those of the mnemonic
	notes      noteSet
}

type span struct{ start, end int }

// folded maps each byte to what the matcher sees. It gives 0 for those that need a closer look.
var folded = func() (table [256]byte) {
	for c := byte(' '); c <= '~'; c++ {
		table[c] = c
	}
	for c := byte('a'); c <= 'z'; c++ {
		table[c] = c - 'a' + 'A'
	}
	for _, c := range "\t\r\n\v\f" {
		table[c] = ' '
	}
	table['/'], table['('], table['#'], table[';'] = 0, 0, 0, 0
	return table
}()

// nameChars are those of a register, a number or a modifier, in upper case.
var nameChars = func() (set [256]bool) {
	for _, c := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_" {
		set[c] = true
	}
	return set
}()

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'A' <= c && c <= 'Z' }

// at gives 0 past the end.
func (l *line) at(pos int) byte {
	if pos < len(l.text) {
		return l.text[pos]
	}
	return 0
}

func (l *line) skipSpaces(pos int) int {
	for pos < len(l.text) && l.text[pos] == ' ' {
		pos++
	}
	return pos
}

func (l *line) skipName(pos int) int {
	for pos < len(l.text) && nameChars[l.text[pos]] {
		pos++
	}
	return pos
}

func (l *line) trimTo(end int) {
	for end > 0 && l.text[end-1] == ' ' {
		end--
	}
	l.text = l.text[:end]
}

// split fills in the line from its raw text.
func (m *matcher) split() *ParseError {
	if err := m.fold(); err != nil {
		return err
	}
	if err := m.cutNotes(); err != nil {
		return err
	}
	pos := m.skipSpaces(0)
	if m.prefix, m.prefixAt = (isa.Pattern{}), pos; m.at(pos) == '[' {
		if err := m.readPrefix(pos); err != nil {
			return err
		}
		pos = m.skipSpaces(pos + len(prefixShape))
	}
	if m.guard = (span{pos, pos}); m.at(pos) == '@' {
		if pos++; m.at(pos) == '!' {
			pos++
		}
		m.guard.end = m.skipName(pos)
		pos = m.skipSpaces(m.guard.end)
	}
	m.mnemonic = span{pos, m.skipName(pos)}
	for m.operandsAt = m.mnemonic.end; m.at(m.operandsAt) == '.'; {
		m.operandsAt = m.skipName(m.operandsAt + 1)
	}
	m.forms = m.arch.byMnemonic()[string(m.text[pos:m.mnemonic.end])]
	return nil
}

// fold changes the text in place, so that every position stays what it is in the source.
func (l *line) fold() *ParseError {
	text, end := l.text, len(l.text)
	for i := 0; i < len(text); i++ {
		if c := folded[text[i]]; c != 0 {
			text[i] = c
			continue
		}
		switch rest := text[i:]; {
		case rest[0] == ';':
			end, text[i] = min(end, i), ' '
		case rest[0] == '#' || rest[0] == '/' && l.at(i+1) == '/':
			text, end = text[:i], min(end, i)
		case l.at(i+1) == '*' && (rest[0] == '/' || rest[0] == '('):
			closer := "*/"
			if rest[0] == '(' {
				closer = "*)"
			}
			length := bytes.Index(rest[2:], []byte(closer))
			if length < 0 {
				return errorAt(i, "the comment has no closing %s", closer)
			}
			for k := range length + 4 {
				rest[k] = ' '
			}
			i += length + 3
		case rest[0] == '/' || rest[0] == '(':
		case bytes.HasPrefix(rest, []byte("\u00a0")): // as web pages give it
			rest[0], rest[1] = ' ', ' '
		default:
			r, _ := utf8.DecodeRune(rest)
			return errorAt(i, "the character %+q has no place in an instruction", r)
		}
	}
	if l.text = text; l.skipSpaces(end) < len(text) {
		return errorAt(l.skipSpaces(end), "text follows the semicolon; a line holds one instruction")
	}
	l.trimTo(end)
	return nil
}

// prefixShape has the fixed characters of a scheduling prefix, and a dot for each of the others.
const prefixShape = "[B......:R.:W.:.:S..]"

// Where the fields start in a prefix.
const (
	waitColumn  = 2
	readColumn  = 10
	writeColumn = 13
	yieldColumn = 15
	stallColumn = 18
)

// prefixBits are those that a prefix gives. The text gives the reuse bits.
var prefixBits = isa.Scheduling.Mask().AndNot(isa.Reuse.Mask())

func (l *line) readPrefix(pos int) *ParseError {
	for i := range len(prefixShape) {
		if c := prefixShape[i]; c != '.' && l.at(pos+i) != c {
			return errorAt(min(pos+i, len(l.text)), "a scheduling prefix looks like [B0-2---:R-:W2:Y:S04]; expected %q here", c)
		}
	}
	text := l.text[pos:]
	var w isa.Word
	for n := range isa.WaitMask.Width {
		switch text[waitColumn+n] {
		case '0' + n:
			w = w.Or(isa.Bit(int(isa.WaitMask.Start + n)))
		case '-':
		default:
			return errorAt(pos+waitColumn+int(n), "this place of the wait mask takes %d or -", n)
		}
	}
	for _, barrier := range [...]struct {
		column int
		field  isa.Range
	}{{readColumn, isa.ReadBarrier}, {writeColumn, isa.WriteBarrier}} {
		number := text[barrier.column] - '0'
		if text[barrier.column] == '-' {
			number = NoBarrier
		} else if number >= NoBarrier {
			return errorAt(pos+barrier.column, "out of range: the field takes a barrier from 0 to %d, or - for none", NoBarrier-1)
		}
		w = barrier.field.Set(w, uint64(number))
	}
	if yield := text[yieldColumn]; yield == '-' {
		w = isa.Yield.Set(w, 1)
	} else if yield != 'Y' {
		return errorAt(pos+yieldColumn, "the yield field takes Y or -")
	}
	tens, units := text[stallColumn], text[stallColumn+1]
	stall := 10*uint64(tens-'0') + uint64(units-'0')
	if !isDigit(tens) || !isDigit(units) || stall >= 1<<isa.Stall.Width {
		return errorAt(pos+stallColumn, "out of range: a stall is S00 to S15")
	}
	l.prefix = isa.Pattern{Mask: prefixBits, Value: isa.Stall.Set(w, stall)}
	return nil
}

package sass

import (
	"bytes"
	"math/bits"

	"github.com/sassatlas/sassatlas/isa"
)

// A noteSet gives what a text would lose. Notes stand in braces after the last operand: {desc=UR4, bits 81-83=0x0}.
type noteSet struct {
	start      int
	count      int
	bits       isa.Pattern
	nans       []uint64       // the bits of each NaN of the text, in order
	registers  []registerNote // the hidden ones
	misaligned bool
}

type registerNote struct{ name, register span }

const notesHelp = "notes look like {desc=UR4}, {nan=0x7fffffff}, {reuse=0x1}, {opcode=0x0224}, {bits 81-83=0x7} or {misaligned}"

// cutNotes reads the notes and takes them off the text. A brace that a digit follows is an operand's.
func (l *line) cutNotes() *ParseError {
	l.notes = noteSet{nans: l.notes.nans[:0], registers: l.notes.registers[:0]}
	last := len(l.text) - 1
	if last < 0 || l.text[last] != '}' {
		return nil
	}
	open := bytes.LastIndexByte(l.text, '{')
	if open < 0 || !isLetter(l.at(l.skipSpaces(open+1))) {
		return nil
	}
	l.notes.start = open
	for pos := open; pos < last; l.notes.count++ {
		end, err := l.readNote(l.skipSpaces(pos + 1))
		if err != nil {
			return err
		}
		if pos = l.skipSpaces(end); pos < last && l.text[pos] != ',' {
			return errorAt(pos, "expected a comma or }; %s", notesHelp)
		}
	}
	l.trimTo(open)
	return nil
}

func (l *line) readNote(start int) (end int, err *ParseError) {
	name := span{start, l.skipName(start)}
	pos := l.skipSpaces(name.end)
	var field isa.Range
	switch string(l.text[name.start:name.end]) {
	case "MISALIGNED":
		l.notes.misaligned = true
		return pos, nil
	case "NAN":
		value, end, err := l.noteValue(pos, 64)
		l.notes.nans = append(l.notes.nans, value)
		return end, err
	case "OPCODE":
		value, end, err := l.noteValue(pos, bits.Len(isa.Opcodes-1))
		if err != nil {
			return 0, err
		}
		return end, l.addBits(start, isa.Opcode(value).Pattern())
	case "REUSE":
		field = isa.Reuse
	case "BIT", "BITS":
		if field, pos = l.noteRange(pos); field.Width == 0 {
			return 0, errorAt(pos, "expected a bit from 0 to 127, or a range of at most 64 of them such as 81-83")
		}
	default:
		value := l.skipSpaces(pos + 1)
		if end = l.skipName(value); name.start == name.end || l.at(pos) != '=' || !isLetter(l.at(value)) {
			return 0, errorAt(start, "no such note; %s", notesHelp)
		}
		l.notes.registers = append(l.notes.registers, registerNote{name, span{value, end}})
		return end, nil
	}
	value, end, err := l.noteValue(pos, int(field.Width))
	if err != nil {
		return 0, err
	}
	return end, l.addBits(start, isa.Pattern{Mask: field.Mask(), Value: field.Set(isa.Word{}, value)})
}

func (l *line) addBits(pos int, p isa.Pattern) *ParseError {
	if !agree(l.notes.bits, p) {
		return errorAt(pos, "an earlier note gives these bits another value")
	}
	l.notes.bits = merge(l.notes.bits, p)
	return nil
}

// noteRange reads "81-83" or "90". If it cannot, it returns an empty range and pos.
func (l *line) noteRange(pos int) (isa.Range, int) {
	first, length := scanInteger(l.text[pos:])
	last, end := first, pos+length
	if length > 0 && l.at(end) == '-' {
		last, length = scanInteger(l.text[end+1:])
		end += 1 + length
	}
	if length == 0 || !first.fits(7) || !last.fits(7) || last.magnitude-first.magnitude >= 64 {
		return isa.Range{}, pos
	}
	return isa.Range{Start: uint8(first.magnitude), Width: uint8(last.magnitude - first.magnitude + 1)}, l.skipSpaces(end)
}

// noteValue reads an equals sign and a number.
func (l *line) noteValue(pos, width int) (value uint64, end int, err *ParseError) {
	if l.at(pos) != '=' {
		return 0, 0, errorAt(pos, "expected =; %s", notesHelp)
	}
	pos = l.skipSpaces(pos + 1)
	n, length := scanInteger(l.text[pos:])
	if length == 0 || !n.fits(width) {
		return 0, 0, errorAt(pos, "the note takes a number from 0x0 to %#x", uint64(1)<<width-1)
	}
	return n.magnitude, pos + length, nil
}

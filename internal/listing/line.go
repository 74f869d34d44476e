package listing

import (
	"bytes"
	"fmt"
	"math/bits"
	"strconv"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A Style says what a listing shows.
type Style struct {
	Exact      bool // all that Patch needs: scheduling, the bits that the text loses, and relocated operands as numbers
	Scheduling bool
	Hex        bool
	Color      bool // for a terminal
	Demangle   bool // the C++ spelling under each function's name
	JSON       bool // JSON Lines in place of text; the other fields do not count
}

const (
	indent    = "    "
	hexColumn = 64 // from the address
)

// appendLines appends the instructions from one offset up to another, with their labels.
func (f *function) appendLines(dst []byte, from, to int, style *Style) []byte {
	label, _ := f.labelFrom(from)
	remarked := f.nextRemark(from)
	for offset := from; offset < to; offset += isa.WordSize {
		if label < len(f.labels) && f.labels[label].offset == offset {
			dst = f.appendLabelLine(dst, label, style)
			label++
		}
		if f.entry != nil {
			dst = append(dst, indent...)
		}
		dst = f.appendLine(dst, offset, offset == remarked, style)
		if offset == remarked {
			remarked = f.nextRemark(offset + isa.WordSize)
		}
	}
	if to == len(f.Code) && label < len(f.labels) {
		dst = f.appendLabelLine(dst, label, style)
	}
	return dst
}

// nextRemark returns the offset of the next instruction with a relocation or a jump table.
func (f *function) nextRemark(from int) int {
	next := len(f.Code)
	if relocations := f.relocationsFrom(from); len(relocations) > 0 {
		next = relocations[0].Offset &^ (isa.WordSize - 1)
	}
	for _, b := range f.Branches {
		if b.Offset >= from {
			next = min(next, b.Offset)
		}
	}
	return next
}

func (f *function) appendLabelLine(dst []byte, index int, style *Style) []byte {
	dst = f.appendLabel(style.start(dst, labelColor), index)
	return append(style.end(append(dst, ':')), '\n')
}

func (f *function) appendLine(dst []byte, offset int, remarked bool, style *Style) []byte {
	inst := f.decode(offset)
	valid := inst.Form() != nil
	dst = style.start(dst, quietColor)
	if style.Exact || style.Scheduling {
		if valid {
			dst = append(inst.Scheduling().Append(dst), ' ')
		} else if f.entry != nil {
			dst = append(dst, "                      "...)
		}
	}
	start := len(dst)
	dst = style.end(appendAddress(dst, offset))
	dst = f.appendText(dst, offset, inst, remarked && !style.Exact, style)
	if style.Exact && valid {
		dst = style.end(sass.AppendNote(style.start(dst, quietColor), inst))
	}
	dst = append(dst, ' ', ';')
	if style.Hex {
		for range hexColumn - visibleLength(dst[start:]) {
			dst = append(dst, ' ')
		}
		dst = append(style.start(dst, quietColor), " /* "...)
		dst = style.end(append(appendWord(dst, f.word(offset)), " */"...))
	}
	if remarked {
		if remarks := f.remarks(offset, inst, !style.Exact); remarks != "" {
			dst = style.paint(dst, quietColor, " // "+remarks)
		}
	}
	return append(dst, '\n')
}

// appendText appends nvdisasm's text with a label for its target, and if asked with symbols for relocated operands.
func (f *function) appendText(dst []byte, offset int, inst sass.Inst, symbols bool, style *Style) []byte {
	switch {
	case inst.Form() == nil:
		return style.end(appendWord(append(style.start(dst, invalidColor), ".inst "...), f.word(offset)))
	case symbols || style.Color:
		for _, t := range f.tokens(inst, symbols) {
			dst = style.paint(dst, tokenColor(t), t.Text)
		}
		return dst
	}
	start := len(dst)
	dst = sass.AppendFormat(dst, inst)
	if !f.branches[sass.Encode(inst).Opcode()] {
		return dst
	}
	// The name is built after the text, then moved over the number, which is the last in the text.
	end := len(dst)
	if dst = f.appendTarget(dst, inst); len(dst) == end {
		return dst
	}
	slot, _ := relativeSlot(inst.Form())
	var space [24]byte
	number := slot.AppendText(space[:0], sass.Encode(inst), inst.Addr())
	at := start + bytes.LastIndex(dst[start:end], number)
	dst = append(dst, dst[at+len(number):end]...)
	return append(dst[:at], dst[end:]...)
}

// tokens returns the pieces of what appendText appends.
func (f *function) tokens(inst sass.Inst, symbols bool) []sass.Token {
	offset, w := int(inst.Addr()), sass.Encode(inst)
	visible := inst
	for slot := range inst.Form().Slots() {
		if symbols && slot.Omit.Omits(w) && f.relocated(offset, slot) != nil {
			// A zero offset has no token to replace.
			if other, err := sass.Decode(f.arch, slot.Bits.Set(w, 1), inst.Addr()); err == nil && other.Form() == inst.Form() {
				visible = other
			}
		}
	}
	tokens := sass.Tokens(visible)
	for i, t := range tokens {
		if t.Kind != sass.OperandToken {
			continue
		}
		if r := f.relocated(offset, t.Slot); r != nil && symbols {
			tokens[i].Text = f.relocatedOperand(r, t.Slot)
		} else if t.Slot.Relative {
			if name := f.appendTarget(nil, inst); name != nil {
				tokens[i].Text = string(name)
			}
		}
	}
	return tokens
}

// showsRelocation reports whether the instruction's text has a place for the relocation's symbol.
func showsRelocation(inst sass.Inst, r *cubin.Relocation) bool {
	if inst.Form() == nil {
		return false
	}
	for _, o := range inst.Form().Operands {
		for k := range o.Slots {
			if fills(r, &o.Slots[k]) && !o.Omit.Omits(sass.Encode(inst)) {
				return true
			}
		}
	}
	return false
}

const hexDigits = "0123456789abcdef"

// appendAddress appends "/*0010*/ ".
func appendAddress(dst []byte, offset int) []byte {
	if offset < 1<<16 {
		return append(dst, '/', '*', hexDigits[offset>>12&15], hexDigits[offset>>8&15], hexDigits[offset>>4&15], hexDigits[offset&15], '*', '/', ' ')
	}
	dst = appendHex(append(dst, "/*"...), uint64(offset), (bits.Len(uint(offset))+3)/4)
	return append(dst, "*/ "...)
}

// appendWord appends what Word.String returns.
func appendWord(dst []byte, w isa.Word) []byte {
	return appendHex(appendHex(append(dst, "0x"...), w.Hi, 16), w.Lo, 16)
}

func appendHex(dst []byte, v uint64, digits int) []byte {
	for shift := 4 * (digits - 1); shift >= 0; shift -= 4 {
		dst = append(dst, hexDigits[v>>shift&15])
	}
	return dst
}

// A Line is one instruction of a function.
type Line struct {
	Addr   uint64
	Word   isa.Word
	Inst   sass.Inst // the zero value if the word is no instruction
	Labels []string  // that stand before it
	Text   string    // with labels and symbols, and without the semicolon
}

// Lines returns the instructions of the first function with the given mangled name in the entry with the given index.
func (b *Binary) Lines(entry int, name string) ([]Line, error) {
	if entry < 0 || entry >= len(b.file.Entries) {
		return nil, fmt.Errorf("the file has no entry with index %d", entry)
	}
	u := b.load(&b.file.Entries[entry], func(other string) bool { return other == name }, withCode)
	defer u.release()
	switch {
	case u.err != nil:
		return nil, u.err
	case u.skipped != "":
		return nil, fmt.Errorf("entry %s: %s", u.entry.Name(), u.skipped)
	case len(u.functions) == 0:
		return nil, fmt.Errorf("entry %s has no function %s", u.entry.Name(), strconv.Quote(name))
	}
	f := u.functions[0]
	lines := make([]Line, len(f.Code)/isa.WordSize)
	for i := range lines {
		offset := i * isa.WordSize
		inst := f.decode(offset)
		lines[i] = Line{Addr: uint64(offset), Word: f.word(offset), Inst: inst, Text: f.text(offset, inst)}
		if label := f.labelAt(offset); label != "" {
			lines[i].Labels = []string{label}
		}
	}
	return lines, nil
}

// text returns an instruction as a plain listing shows it.
func (f *function) text(offset int, inst sass.Inst) string {
	var space [96]byte
	return string(f.appendText(space[:0], offset, inst, len(f.relocationsAt(offset)) > 0, &Style{}))
}

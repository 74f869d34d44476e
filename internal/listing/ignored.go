package listing

import (
	"bytes"
	"regexp"
	"strconv"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// keepIgnoredBits gives each instruction that still reads as it did the ignored bits that it had, but for those
// that its note names. A listing has no note for the values that the spec takes to be the compiler's, and a later
// spec may know better; an old listing must not change an instruction for that.
func (e *edit) keepIgnoredBits(source []byte) {
	var texts [][]byte
	for offset := 0; offset < len(e.Code); offset += isa.WordSize {
		line, was := e.now(offset), e.word(offset)
		if line.Word == was || !e.kept[offset/isa.WordSize] || line.Inst.Form() == nil || line.Inst.Form() != e.decode(offset).Form() {
			continue
		}
		open, free := unsaidBits(line.Inst.Form())
		changed := line.Word.Xor(was).AndNot(free)
		if changed.IsZero() || !changed.AndNot(open).IsZero() {
			continue
		}
		if texts == nil {
			texts = bytes.Split(source, []byte{'\n'})
		}
		keep := changed.AndNot(notedBits(texts[line.Number-e.line-1]))
		if keep.IsZero() {
			continue
		}
		if e.keptBits == nil {
			e.keptBits = problemf(line.Number, "the line does not give bits %v, so they stay as they were, as in any such line that follows; "+
				"to change them, name them in a note", isa.BitsOf(keep))
		}
		line.Word = line.Word.With(keep, was)
		line.Inst, _ = sass.Decode(e.arch, line.Word, line.Addr)
	}
}

// unsaidBits returns the bits that only a note on bits can give, and those that change when an instruction is
// moved or scheduled.
func unsaidBits(form *isa.Form) (open, free isa.Word) {
	open, free = form.Ignored(), isa.Scheduling.Mask()
	if form.Compiled != nil {
		for _, h := range form.Compiled.Hidden {
			open = open.AndNot(h.Bits.Mask())
		}
	}
	if slot, _ := relativeSlot(form); slot != nil {
		free = free.Or(slot.Mask())
	}
	return open, free
}

var bitsNote = regexp.MustCompile(`(?i)[{,]\s*bits?\s+0*(0x\w+|\d+)(?:-0*(0x\w+|\d+))?\s*=`)

// notedBits returns the bits that a line, which has been assembled, names in its note.
func notedBits(text []byte) (noted isa.Word) {
	for _, m := range bitsNote.FindAllSubmatch(text, -1) {
		first, _ := strconv.ParseUint(string(m[1]), 0, 7)
		last, _ := strconv.ParseUint(string(m[2]), 0, 7)
		for n := first; n <= max(first, last); n++ {
			noted = noted.Or(isa.Bit(int(n)))
		}
	}
	return noted
}

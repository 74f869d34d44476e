package listing

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A row is an instruction as a comparison sees it, with no address in it.
type row struct {
	text    []byte
	targets []int // the indexes of the instructions that it refers to
}

// rows returns a row for each instruction up to the NOPs that pad the function.
func (f *function) rows(ignoreScheduling bool) []row {
	count := len(f.Code) / isa.WordSize
	for count > 0 && roleOf(f.decode((count-1)*isa.WordSize)) == pads {
		count--
	}
	rows := make([]row, count)
	addresses := map[int]address{}
	for _, a := range f.findPlaces().traced {
		addresses[a.holder] = a
	}
	text := make([]byte, 0, 64*count)
	remarked := f.nextRemark(0)
	for i := range rows {
		r, offset, start := &rows[i], i*isa.WordSize, len(text)
		refer := func(offset int) { r.targets = append(r.targets, min(offset/isa.WordSize, count)) }
		w := f.word(offset)
		if a, ok := addresses[offset]; ok {
			w = a.shift(w, -a.anchor)
			refer(a.anchor)
		}
		if f.branches[w.Opcode()] {
			inst := f.decode(offset)
			if target, base, ok := f.target(inst); ok {
				slot, _ := relativeSlot(inst.Form())
				if w = slot.Bits.Set(w, 0); !base {
					refer(target)
				}
			}
		}
		text = f.appendCompared(text, w, ignoreScheduling)
		if offset == remarked {
			text = f.appendReferences(text, offset, refer)
			remarked = f.nextRemark(offset + isa.WordSize)
		}
		r.text = text[start:]
	}
	return rows
}

func (f *function) appendCompared(dst []byte, w isa.Word, ignoreScheduling bool) []byte {
	inst, err := sass.Decode(f.arch, w, 0)
	switch {
	case err != nil && ignoreScheduling:
		return appendWord(dst, isa.Scheduling.Set(w, 0))
	case err != nil:
		return appendWord(dst, w)
	case !ignoreScheduling:
		return sass.AppendExact(dst, inst)
	}
	if plain, err := sass.Decode(f.arch, isa.Reuse.Set(w, 0), 0); err == nil {
		inst = plain
	}
	return sass.AppendNote(sass.AppendFormat(dst, inst), inst)
}

// appendReferences appends the symbols that an instruction is relocated with, and refers to the places that
// it names in its own function.
func (f *function) appendReferences(dst []byte, offset int, refer func(offset int)) []byte {
	for _, r := range f.relocationsAt(offset) {
		if dst = fmt.Appendf(dst, " %d", r.Type); r.Target >= 0 {
			refer(r.Target)
		} else {
			dst = fmt.Appendf(dst, " %q %d", r.Symbol, r.Addend)
		}
	}
	for _, b := range f.Branches {
		if b.Offset == offset {
			for _, target := range b.Targets {
				refer(target)
			}
		}
	}
	return dst
}

func digest(rows []row) (sum [sha256.Size]byte) {
	hash := sha256.New()
	var line []byte
	for _, r := range rows {
		line = binary.AppendUvarint(append(append(line, r.text...), 0), uint64(len(r.targets)))
		for _, target := range r.targets {
			line = binary.AppendUvarint(line, uint64(target))
		}
		if len(line) > 4<<10 {
			hash.Write(line)
			line = line[:0]
		}
	}
	hash.Write(line)
	hash.Sum(sum[:0])
	return sum
}

// align returns, for each old row, the index of the new row that it became, or -1.
func align(old, new []row) []int {
	// The library compares runes, so each distinct text becomes one. Texts past the last rune share it,
	// and the comparison below tells them apart.
	letters := map[string]rune{}
	spell := func(rows []row) []rune {
		word := make([]rune, len(rows))
		for i, r := range rows {
			if word[i] = letters[string(r.text)]; word[i] == 0 {
				const afterSurrogates = 0xe000
				word[i] = min(afterSurrogates+rune(len(letters)), utf8.MaxRune)
				letters[string(r.text)] = word[i]
			}
		}
		return word
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 10 * time.Second // after which the result is right, but longer than it need be
	partner := slices.Repeat([]int{-1}, len(old))
	from, to := 0, 0
	for _, d := range differ.DiffMainRunes(spell(old), spell(new), false) {
		for range utf8.RuneCountInString(d.Text) {
			if d.Type == diffmatchpatch.DiffEqual && bytes.Equal(old[from].text, new[to].text) {
				partner[from] = to
			}
			if d.Type != diffmatchpatch.DiffInsert {
				from++
			}
			if d.Type != diffmatchpatch.DiffDelete {
				to++
			}
		}
	}
	return partner
}

// unpairRetargeted takes apart the pairs that read alike but lead to different places. Two places are the same
// if no pair of rows lies between them.
func unpairRetargeted(partner []int, old, new []row) {
	oldGap, newGap := make([]int, len(old)+1), make([]int, len(new)+1) // how many paired rows stand before each place
	for from, to := range partner {
		if to >= 0 {
			oldGap[from+1], newGap[to+1] = 1, 1
		}
	}
	for _, gaps := range [][]int{oldGap, newGap} {
		for i := 1; i < len(gaps); i++ {
			gaps[i] += gaps[i-1]
		}
	}
	for from, to := range partner {
		if to >= 0 && !slices.EqualFunc(old[from].targets, new[to].targets, func(a, b int) bool { return oldGap[a] == newGap[b] }) {
			partner[from] = -1
		}
	}
}

// A step is a row of the old function, of the new one or of both; -1 stands for none.
type step struct{ old, new int }

func (s step) same() bool { return s.old >= 0 && s.new >= 0 }

func steps(partner []int, newCount int) []step {
	var all []step
	next := 0
	addUpTo := func(end int) {
		for ; next < end; next++ {
			all = append(all, step{-1, next})
		}
	}
	for from, to := range partner {
		if to >= 0 {
			addUpTo(to)
			next++
		}
		all = append(all, step{from, to})
	}
	addUpTo(newCount)
	return all
}

// appendHunks appends the instructions that differ, with a few around them from the new function.
// Addresses stand in place of labels, whose numbers would shift as well.
func appendHunks(dst []byte, old, new *function, options *DiffOptions) []byte {
	const around = 3
	oldRows, newRows := old.rows(options.IgnoreScheduling), new.rows(options.IgnoreScheduling)
	partner := align(oldRows, newRows)
	unpairRetargeted(partner, oldRows, newRows)
	all := steps(partner, len(newRows))
	style, apart := Style{Color: options.Color}, true
	for i, s := range all {
		if !slices.ContainsFunc(all[max(i-around, 0):min(i+around+1, len(all))], func(s step) bool { return !s.same() }) {
			apart = true
			continue
		}
		if apart {
			dst, apart = append(style.paint(dst, quietColor, "@@"), '\n'), false
		}
		switch {
		case s.same():
			dst = new.appendRow(append(dst, "  "...), s.new, options)
		case s.old >= 0:
			dst = style.end(old.appendRow(append(style.start(dst, removedColor), "- "...), s.old, options))
		default:
			dst = style.end(new.appendRow(append(style.start(dst, addedColor), "+ "...), s.new, options))
		}
		dst = append(dst, '\n')
	}
	return append(dst, '\n')
}

func (f *function) appendRow(dst []byte, index int, options *DiffOptions) []byte {
	offset := index * isa.WordSize
	unlabelled := function{Function: f.Function, codec: f.codec}
	inst := f.decode(offset)
	if inst.Form() != nil && !options.IgnoreScheduling {
		dst = append(inst.Scheduling().Append(dst), ' ')
	}
	dst = append(appendAddress(dst, offset), unlabelled.text(offset, inst)...)
	if inst.Form() != nil {
		dst = sass.AppendNote(dst, inst)
	}
	dst = append(dst, " ;"...)
	if remarks := unlabelled.remarks(offset, inst, true); remarks != "" {
		dst = append(dst, " // "+remarks...)
	}
	return dst
}

package codediff

import (
	"bytes"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"

	"github.com/sassatlas/sassatlas/internal/listing"
	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/sass"
)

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
func appendHunks(dst []byte, old, new *program.Function, options *Options) []byte {
	const around = 3
	oldRows, newRows := rows(old, options.IgnoreScheduling), rows(new, options.IgnoreScheduling)
	partner := align(oldRows, newRows)
	unpairRetargeted(partner, oldRows, newRows)
	all := steps(partner, len(newRows))
	style, apart := listing.Style{Color: options.Color}, true
	for i, s := range all {
		if !slices.ContainsFunc(all[max(i-around, 0):min(i+around+1, len(all))], func(s step) bool { return !s.same() }) {
			apart = true
			continue
		}
		if apart {
			dst, apart = append(style.Paint(dst, listing.QuietColor, "@@"), '\n'), false
		}
		switch {
		case s.same():
			dst = appendRow(append(dst, "  "...), new, s.new, options)
		case s.old >= 0:
			dst = style.End(appendRow(append(style.Start(dst, listing.RemovedColor), "- "...), old, s.old, options))
		default:
			dst = style.End(appendRow(append(style.Start(dst, listing.AddedColor), "+ "...), new, s.new, options))
		}
		dst = append(dst, '\n')
	}
	return append(dst, '\n')
}

func appendRow(dst []byte, f *program.Function, index int, options *Options) []byte {
	in := unlabelled(f, f.Code[index])
	if in.Valid() && !options.IgnoreScheduling {
		dst = append(in.Scheduling().Append(dst), ' ')
	}
	dst = append(listing.AppendAddress(dst, f.Addr(index)), listing.Text(&in)...)
	dst = append(sass.AppendNote(dst, in.Inst), " ;"...)
	if remarks := listing.Remarks(&in, true); remarks != "" {
		dst = append(dst, " // "+remarks...)
	}
	return dst
}

// unlabelled returns an instruction that names places by their addresses.
func unlabelled(f *program.Function, in program.Instruction) program.Instruction {
	relocations, table := slices.Clone(in.Relocations()), slices.Clone(in.Table())
	for i := range relocations {
		relocations[i].Label = nil
	}
	for i, label := range table {
		table[i] = &program.Label{Name: fmt.Sprintf("%#x", f.Addr(label.Index))}
	}
	in.Target, in.Links = nil, &program.Links{Relocations: relocations, Table: table}
	return in
}

package sass

import (
	"slices"
	"strings"
	"sync"

	"github.com/sassatlas/sassatlas/isa"
)

// The tables of a form are its checks and its layout with all that depends on few bits worked out ahead of time.
// They are made when the form is first met, since real code uses a fraction of the forms.
type tables struct {
	legal  []legality
	others []*isa.Lookup // the checks that read too many bits
	pieces []piece
	steps  []step
	target *isa.Slot // the relative address, if the form has one
}

// A legality is a check as a table.
type legality struct {
	gather
	legal [1 << maxCheckBits / 64]uint64 // a bit for each index
}

// A step prints a run of pieces from a table, or else one piece by itself.
type step struct {
	gather
	table  []snippet
	append func(dst []byte, w isa.Word, addr uint64) []byte
}

// A snippet is a short text with its length in the last byte. It is copied whole, which takes one move.
type snippet [snippetSize]byte

const (
	snippetSize = 16
	// Larger tables would take longer to make, and crowd each other out of the cache.
	maxCheckBits = 10
	maxPieceBits = 8
	maxStepBits  = 6
)

func (f *form) tables() *tables {
	if t := f.made.Load(); t != nil {
		return t
	}
	return f.makeTables()
}

func (f *form) makeTables() *tables {
	t := &tables{pieces: layout(f.Form)}
	for _, l := range f.checks {
		if g, ok := newGather(l.Mask(), maxCheckBits); ok {
			t.legal = append(t.legal, newLegality(g, l))
		} else {
			t.others = append(t.others, l)
		}
	}
	for s := range f.Slots() {
		if s.Relative && t.target == nil {
			t.target = s
		}
	}
	for rest := t.pieces; len(rest) > 0; {
		s, taken := newStep(rest)
		t.steps, rest = append(t.steps, s), rest[taken:]
	}
	f.made.Store(t)
	return t
}

func newLegality(g gather, l *isa.Lookup) legality {
	made := legality{gather: g}
	for i, legal := range tabulate(l.Mask(), func(w isa.Word) bool { return l.At(w).Status.Legal() }) {
		if legal {
			made.legal[i/64] |= 1 << (i % 64)
		}
	}
	return made
}

// newStep takes as many pieces as fit in one table, and at least one.
func newStep(pieces []piece) (s step, taken int) {
	first := &pieces[0]
	if _, ok := newGather(first.reads, maxPieceBits); !ok {
		return step{append: quickAppend(first)}, 1
	}
	if slot := first.slot; first.reads.Count() > maxStepBits && first.always && slot.Kind == isa.Register && slot.Omit == nil && len(slot.Bits) == 1 {
		return registerStep(first), 1
	}
	for reads := first.reads; taken < len(pieces); taken++ {
		reads = reads.Or(pieces[taken].reads)
		if _, ok := newGather(reads, maxStepBits); !ok {
			break
		}
	}
	for taken = max(taken, 1); taken > 0; taken-- {
		if s, ok := tableStep(pieces[:taken]); ok {
			s.table = shared(s.table)
			return s, taken
		}
	}
	return step{append: first.append}, 1
}

// tableStep fails if some text is too long.
func tableStep(pieces []piece) (s step, fits bool) {
	var reads isa.Word
	for _, p := range pieces {
		reads = reads.Or(p.reads)
	}
	s.gather, fits = newGather(reads, maxPieceBits)
	var text []byte
	s.table = tabulate(reads, func(w isa.Word) (short snippet) {
		text = text[:0]
		for i := 0; fits && i < len(pieces); i++ {
			text = pieces[i].append(text, w, 0)
		}
		short[snippetSize-1] = byte(copy(short[:], text))
		fits = fits && len(text) < snippetSize
		return short
	})
	return s, fits
}

// sharedTables holds each []snippet under its bytes. Forms have most of their tables in common, and one copy of
// each is few enough to stay in the processor's cache.
var sharedTables sync.Map

func shared(table []snippet) []snippet {
	var key strings.Builder
	key.Grow(len(table) * snippetSize)
	for i := range table {
		key.Write(table[i][:])
	}
	first, _ := sharedTables.LoadOrStore(key.String(), table)
	return first.([]snippet)
}

// registerNames holds a []snippet for each kind of register field, wherever in a word it lies.
var registerNames sync.Map

func registerStep(p *piece) step {
	type kind struct {
		lead, file   string
		width, shift uint8
		zero, signed bool
		invert       uint64
		bias         int64
	}
	s := p.slot
	key := kind{p.lead, s.Text, s.Bits[0].Width, s.Shift, s.Zero, s.Signed, s.Invert, s.Bias}
	names, ok := registerNames.Load(key)
	if !ok {
		made, fits := tableStep([]piece{*p})
		if !fits {
			return step{append: p.append}
		}
		names, _ = registerNames.LoadOrStore(key, made.table)
	}
	g, _ := newGather(p.reads, maxPieceBits)
	return step{gather: g, table: names.([]snippet)}
}

func (t *tables) allows(w isa.Word) bool {
	halves := [2]uint64{w.Lo, w.Hi}
	for i := range t.legal {
		l := &t.legal[i]
		if n := l.index(&halves) % (1 << maxCheckBits); l.legal[n/64]>>(n%64)&1 == 0 {
			return false
		}
	}
	return !slices.ContainsFunc(t.others, func(l *isa.Lookup) bool { return !l.At(w).Status.Legal() })
}

func (t *tables) appendText(dst []byte, w isa.Word, addr uint64) []byte {
	halves := [2]uint64{w.Lo, w.Hi}
	for i := range t.steps {
		s := &t.steps[i]
		if s.table == nil {
			dst = s.append(dst, w, addr)
			continue
		}
		short, end := &s.table[s.index(&halves)], len(dst)
		length := int(short[snippetSize-1])
		if cap(dst)-end < snippetSize {
			dst = append(dst, short[:length]...)
			continue
		}
		*(*snippet)(dst[end:cap(dst)]) = *short
		dst = dst[:end+length]
	}
	return dst
}

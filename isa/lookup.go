package isa

import (
	"fmt"
	"strings"
)

// MaxTableInputs bounds the bits and tests of one lookup.
const MaxTableInputs = 18

// A Lookup selects an entry of a table. The index is the value of Bits, with one more bit above it for each test.
type Lookup struct {
	Bits  Bits
	Tests []Test
	Table Table
}

// A Table has an entry for every index. Equal tables of a spec share their memory.
type Table []Entry

// An Entry is what one index of a table means.
type Entry struct {
	Text   string
	Status Status
}

// A Status says whether a table entry is legal, and if not, what nvdisasm does with it.
type Status uint8

// The statuses. Valid and Omitted are legal.
const (
	Valid     Status = iota
	Omitted          // in an Omit table: the operand or term is left out
	Reserved         // nvdisasm prints INVALID or ??? for it
	Rejected         // nvdisasm reports an error or prints nothing, or no word has this index
	OtherForm        // the word belongs to another form
)

var statusNames = [...]string{"valid", "omitted", "reserved", "rejected", "other"}

// String gives the word that spec files use.
func (s Status) String() string { return statusNames[s] }

// Legal reports whether a word may have an entry of this status.
func (s Status) Legal() bool { return s <= Omitted }

// A Test is true when the value of Bits lies in one of the intervals. It lets a table depend on a register
// being RZ, or a number being zero, without taking in all of its bits.
type Test struct {
	Bits   Bits
	Values []Interval
}

// An Interval holds the values from Min to Max, both included.
type Interval struct{ Min, Max uint64 }

// Holds reports whether the test is true of w.
func (t *Test) Holds(w Word) bool {
	v := t.Bits.Get(w)
	for _, in := range t.Values {
		if in.Min <= v && v <= in.Max {
			return true
		}
	}
	return false
}

// String gives "24-31=0xff" or "105-108=0x0,0xc..0xf".
func (t Test) String() string {
	values := make([]string, len(t.Values))
	for i, in := range t.Values {
		values[i] = fmt.Sprintf("%#x", in.Min)
		if in.Max != in.Min {
			values[i] += fmt.Sprintf("..%#x", in.Max)
		}
	}
	return t.Bits.String() + "=" + strings.Join(values, ",")
}

// Index returns the index that w selects.
func (l *Lookup) Index(w Word) int {
	var index uint64
	for i := len(l.Tests) - 1; i >= 0; i-- {
		index <<= 1
		if l.Tests[i].Holds(w) {
			index |= 1
		}
	}
	for i := len(l.Bits) - 1; i >= 0; i-- {
		index = index<<l.Bits[i].Width | l.Bits[i].Get(w)
	}
	return int(index)
}

// At returns the entry that w selects.
func (l *Lookup) At(w Word) *Entry { return &l.Table[l.Index(w)] }

// Omits reports whether an Omit lookup, which may be nil, leaves its operand or term out.
func (l *Lookup) Omits(w Word) bool { return l != nil && l.At(w).Status == Omitted }

// Inputs returns the number of bits and tests.
func (l *Lookup) Inputs() int { return l.Bits.Width() + len(l.Tests) }

// Mask returns every bit that the lookup reads, in its tests too.
func (l *Lookup) Mask() Word {
	mask := l.Bits.Mask()
	for _, t := range l.Tests {
		mask = mask.Or(t.Bits.Mask())
	}
	return mask
}

// Restricts reports whether some entry is illegal.
func (l *Lookup) Restricts() bool {
	for _, e := range l.Table {
		if !e.Status.Legal() {
			return true
		}
	}
	return false
}

package learn

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A corpus is one architecture's compiled code, boiled down to its shapes.
type corpus struct {
	arch    *sass.Arch
	forms   map[*isa.Form]*tally
	unknown uint64 // how many words were in no form
}

// A tally holds the shapes of one form.
type tally struct {
	kept      isa.Word // the bits of a shape: all but numbers, the guard and scheduling
	tests     []isa.Test
	registers []*isa.Slot
	shapes    map[shapeKey]*shape
	reuses    [4]uint64 // how many words have each reuse bit
}

// A shapeKey is what words have in common that differ only in ordinary values of their operands.
type shapeKey struct {
	bits  isa.Word
	tests uint64 // which of the form's tests hold, such as "this register is RZ"
}

// A shape stands for all the words with one key.
type shape struct {
	example isa.Placed // the first with no guard and no reuse, or else the first
	plain   bool       // the example has neither
	count   uint64     // in libraries and kernels
	uses    uint64     // in libraries
	samples []isa.Word // enough of them to show each register operand with every number that it has, modulo 64
	numbers []uint64   // for each register operand, the set of those numbers
}

func newCorpus(spec *isa.Spec) *corpus {
	c := &corpus{arch: sass.NewArch(spec), forms: map[*isa.Form]*tally{}}
	for _, f := range spec.Forms {
		c.forms[f] = newTally(f)
	}
	return c
}

func newTally(f *isa.Form) *tally {
	t := &tally{kept: isa.Scheduling.Mask().Not(), shapes: map[shapeKey]*shape{}}
	if f.Guard != nil {
		t.kept = t.kept.AndNot(f.Guard.Mask())
	}
	for s := range f.Slots() {
		if s.IsNumber() {
			t.kept = t.kept.AndNot(s.Mask())
		}
		if s.Kind == isa.Register {
			t.registers = append(t.registers, s)
		}
	}
	known := map[string]bool{}
	for _, l := range f.Lookups() {
		for _, test := range l.Tests {
			if !known[test.String()] && test.Bits.Mask().And(isa.Scheduling.Mask()).IsZero() {
				known[test.String()], t.tests = true, append(t.tests, test)
			}
		}
	}
	return t
}

// addCubin takes in a cubin of a library.
func (c *corpus) addCubin(parsed *cubin.Cubin) {
	for _, f := range parsed.Functions {
		c.addCode(f.Code, true)
	}
}

// addCode takes in a function. Words that the spec does not know teach nothing.
func (c *corpus) addCode(code []byte, inLibrary bool) {
	for addr := 0; addr+isa.WordSize <= len(code); addr += isa.WordSize {
		if s := c.add(isa.Placed{Addr: uint64(addr), Word: isa.LoadWord(code[addr:])}); s != nil && inLibrary {
			s.uses++
		}
	}
}

func (c *corpus) add(p isa.Placed) *shape {
	inst, err := sass.Decode(c.arch, p.Word, p.Addr)
	if err != nil {
		c.unknown++
		return nil
	}
	t := c.forms[inst.Form()]
	for n := range t.reuses {
		t.reuses[n] += isa.Reuse.Get(p.Word) >> n & 1
	}
	key := shapeKey{bits: p.Word.And(t.kept)}
	for i := range t.tests {
		if t.tests[i].Holds(p.Word) {
			key.tests ^= 1 << (i % 64)
		}
	}
	s := t.shapes[key]
	if s == nil {
		s = &shape{example: p, numbers: make([]uint64, len(t.registers))}
		t.shapes[key] = s
	}
	if guard := inst.Form().Guard; !s.plain && isa.Reuse.Get(p.Word) == 0 && (guard == nil || guard.At(p.Word).Text == "") {
		s.example, s.plain = p, true
	}
	s.count++
	fresh := len(s.samples) == 0
	for i, r := range t.registers {
		number := uint64(1) << (r.Bits.Get(p.Word) % 64)
		fresh = fresh || s.numbers[i]&number == 0
		s.numbers[i] |= number
	}
	if fresh {
		s.samples = append(s.samples, p.Word)
	}
	return s
}

// shapes returns a form's shapes, the commonest first.
func (c *corpus) shapes(f *isa.Form) []*shape {
	return slices.SortedFunc(maps.Values(c.forms[f].shapes), func(a, b *shape) int {
		return cmp.Or(cmp.Compare(b.count, a.count), compareWords(a.example.Word, b.example.Word))
	})
}

// samples returns the sample words of each form that has any.
func (c *corpus) samples() map[*isa.Form][]isa.Word {
	all := map[*isa.Form][]isa.Word{}
	for f := range c.forms {
		for _, s := range c.shapes(f) {
			all[f] = append(all[f], s.samples...)
		}
	}
	return all
}

func compareWords(v, w isa.Word) int {
	return cmp.Or(cmp.Compare(v.Hi, w.Hi), cmp.Compare(v.Lo, w.Lo))
}

package solve

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/internal/derive/oracle"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A group of more inputs than this is sparse: only the neighbours of its valid cells are asked about.
const maxDenseInputs = 11

// A group is inputs whose effects depend on each other: bits, and tests such as "this register is RZ". It has a cell
// for each combination of them, in which all other bits are those of the variant's base word.
type group struct {
	bits   isa.Word
	fields []*field

	cells   map[int]*cell // by the index of lookup(); one that was not asked about counts as rejected
	members []*cell       // the Valid cells, by index
}

func (g *group) mask() isa.Word {
	mask := g.bits
	for _, f := range g.fields {
		mask = mask.Or(f.bits.Mask())
	}
	return mask
}

// lookup returns the inputs, with no table.
func (g *group) lookup() *isa.Lookup {
	l := &isa.Lookup{Bits: isa.BitsOf(g.bits)}
	for _, f := range g.fields {
		l.Tests = append(l.Tests, f.tests()...)
	}
	return l
}

func (g *group) sparse() bool { return g.lookup().Inputs() > maxDenseInputs }

// wordAt returns the base with the inputs of l set to index, and false if no word has that index.
func wordAt(l *isa.Lookup, base isa.Word, index int) (isa.Word, bool) {
	width := l.Bits.Width()
	for i, t := range l.Tests {
		if index>>(width+i)&1 != 0 {
			base = t.Bits.Set(base, t.Values[0].Min)
		}
	}
	w := l.Bits.Set(base, uint64(index))
	return w, l.Index(w) == index
}

// words returns a word for each index that has one.
func (g *group) words(base isa.Word) []isa.Word {
	l := g.lookup()
	var words []isa.Word
	for index := range 1 << l.Inputs() {
		if w, ok := wordAt(l, base, index); ok {
			words = append(words, w)
		}
	}
	return words
}

// tabulate brings every variant's form up to date, and reports whether any was not.
func (o *opcode) tabulate(wait waiter) bool {
	stale := slices.DeleteFunc(slices.Clone(o.variants), func(v *variant) bool { return v.form != nil })
	if len(stale) == 0 && o.decoder != nil {
		return false
	}
	together(wait, stale, func(wait waiter, v *variant) {
		if !v.paired {
			o.joinPairs(wait, v)
		}
		for v.form == nil {
			together(wait, v.groups, func(wait waiter, g *group) { o.enumerate(wait, v, g) })
			v.form = v.compile()
		}
	})
	spec := &isa.Spec{}
	for _, v := range o.variants {
		spec.Forms = append(spec.Forms, v.form)
	}
	o.decoder = sass.NewArch(spec)
	return true
}

// enumerate fills in the group's cells. In a sparse group it starts from every sample that the variant reads, and
// spreads from each valid cell to those one input away. Challenges look for valid cells that this cannot reach.
func (o *opcode) enumerate(wait waiter, v *variant, g *group) {
	if g.cells != nil {
		return
	}
	g.cells, g.members = map[int]*cell{}, nil
	l := g.lookup()
	var open []isa.Word
	queued := map[int]bool{}
	queue := func(index int) {
		if w, ok := wordAt(l, v.base, index); ok && !queued[index] {
			queued[index], open = true, append(open, w)
		}
	}
	if g.sparse() {
		for _, s := range o.samples {
			if s.Outcome == oracle.Valid && !queued[l.Index(s.word)] && v.read(s, parseLine(s.Text)) != nil {
				queue(l.Index(s.word))
			}
		}
	} else {
		for index := range 1 << l.Inputs() {
			queue(index)
		}
	}
	for len(open) > 0 {
		samples := o.ask(wait, open)
		open = nil
		for _, s := range samples {
			c := o.observe(v, s.word)
			c.word, c.index = s.word, l.Index(s.word)
			g.cells[c.index] = &c
			for input := 0; c.status == isa.Valid && input < l.Inputs(); input++ {
				queue(c.index ^ 1<<input)
			}
		}
	}
	for _, index := range slices.Sorted(maps.Keys(g.cells)) {
		c, untested := g.cells[index], g.cells[index&(1<<l.Bits.Width()-1)]
		// A word of a form with fewer operands can pass for one of this form in which the others are omitted.
		if c.status == isa.Valid && (untested == nil || untested.status != isa.Valid) && o.readsMore(c) {
			c.status, c.reading = isa.OtherForm, nil
		}
		if c.status == isa.Valid {
			g.members = append(g.members, c)
		}
	}
}

// readsMore reports whether another variant explains the cell's text with fewer omitted operands.
func (o *opcode) readsMore(c *cell) bool {
	s := o.byWord[c.word]
	return c.reading.omitted > 0 && o.readers(s)[0].read(s, parseLine(s.Text)).omitted < c.reading.omitted
}

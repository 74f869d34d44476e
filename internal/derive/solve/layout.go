package solve

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// A layout is the part of a form that is not tables: its operands, and where in the word their numbers lie.
// Around the numbers are sites, the numbered places where other text may stand. In "@P0 FADD.FTZ R1, -R2.reuse" the
// guard, ".FTZ", "-" and ".reuse" are each a word at a different site. A gap is the site between two operands, where
// a name such as SR_TID.X may stand.
type layout struct {
	mnemonic string
	operands []operandLayout
	sites    int
	lastGap  int          // the site for names after the last operand
	named    map[int]bool // gaps in which a name has stood
}

const (
	guardSite = iota
	modifierSite
	firstOperandSite
)

type operandLayout struct {
	spaced   bool
	gapSite  int // for names before the operand
	flagSite int
	anchors  []*anchor
}

// An anchor is a bracket or a number in a layout.
type anchor struct {
	class string
	// slot prints the anchor. Its kind is Choice for a number that follows no formula, whose text goes to valueSite.
	slot       isa.Slot
	defaults   []uint64 // values of the slot's bits at which it may be left out
	valueSite  int      // holds omittedWord when it is left out
	suffixSite int
}

const omittedWord = "(omitted)"

// newLayout has the operands of l, with a slot for each of its numbers.
func newLayout(l *line, slots []isa.Slot) *layout {
	y := &layout{mnemonic: l.mnemonic, sites: firstOperandSite, named: map[int]bool{}}
	site := func() int {
		y.sites++
		return y.sites - 1
	}
	for _, o := range l.operands {
		if len(o.atoms) == 0 {
			continue
		}
		op := operandLayout{spaced: o.spaced, gapSite: site(), flagSite: site()}
		for _, a := range o.atoms {
			at := &anchor{class: a.class, slot: isa.Slot{Text: a.text}, valueSite: site(), suffixSite: site()}
			if !isBracket(a.class) {
				at.slot, slots = slots[0], slots[1:]
				at.defaults = usualDefaults(&at.slot)
			}
			op.anchors = append(op.anchors, at)
		}
		y.operands = append(y.operands, op)
	}
	y.lastGap = site()
	return y
}

func usualDefaults(s *isa.Slot) []uint64 {
	ones := allOnes(s.Bits.Width()) ^ s.Invert
	switch {
	case s.Kind == isa.Integer:
		return []uint64{s.Invert, ones}
	case s.Zero:
		return []uint64{ones}
	}
	return nil
}

// numbers returns the anchors that have bits.
func (y *layout) numbers() []*anchor {
	var numbers []*anchor
	for _, o := range y.operands {
		for _, a := range o.anchors {
			if a.slot.IsNumber() {
				numbers = append(numbers, a)
			}
		}
	}
	return numbers
}

func (y *layout) numberMask() isa.Word {
	var mask isa.Word
	for _, a := range y.numbers() {
		mask = mask.Or(a.slot.Mask())
	}
	return mask
}

// A reading is what is left of a text once a layout has accounted for its numbers: the words at each site.
type reading struct {
	sites   [][]string
	hidden  []int // the sites of operands that are left out, of which nothing is known
	omitted int
}

func (r *reading) String() string {
	var text strings.Builder
	for _, words := range r.sites {
		text.WriteString(strings.Join(words, " ") + ";")
	}
	return text.String()
}

// read returns nil unless the text's numbers are those that the layout finds in the word.
func (y *layout) read(s *sample, l *line) *reading {
	if l.mnemonic != y.mnemonic {
		return nil
	}
	m := matcher{layout: y, sample: s, reading: &reading{sites: make([][]string, y.sites)}}
	if !m.operands(0, l.operands, 0) {
		return nil
	}
	m.reading.sites[guardSite], m.reading.sites[modifierSite] = strings.Fields(l.guard), l.modifiers
	for i := range len(y.operands) + 1 {
		if gap := y.gap(i); m.reading.omitted == 0 && len(m.reading.sites[gap]) > 0 {
			y.named[gap] = true
		}
	}
	return m.reading
}

// gap returns the site for names before operand i.
func (y *layout) gap(i int) int {
	if i == len(y.operands) {
		return y.lastGap
	}
	return y.operands[i].gapSite
}

// A matcher aligns a text with a layout by backtracking. It fills in the reading on its way out of a full match.
type matcher struct {
	*layout
	sample  *sample
	reading *reading
}

// operands matches text to the layout's operands from next on. Those from skipped up to next were left out.
func (m *matcher) operands(next int, text []operand, skipped int) bool {
	sites := m.reading.sites
	if next < len(m.layout.operands) {
		o := &m.layout.operands[next]
		if len(text) > 0 && len(text[0].atoms) > 0 && o.spaced == text[0].spaced &&
			m.atoms(o.anchors, text[0].atoms, func() bool { return m.operands(next+1, text[1:], next+1) }) {
			sites[o.flagSite] = text[0].flags
			return true
		}
		if a := o.anchors[0]; len(o.anchors) == 1 && m.mayOmit(a) && m.operands(next+1, text, skipped) {
			m.omit(a)
			m.reading.hidden = append(m.reading.hidden, o.flagSite, a.suffixSite)
			return true
		}
	}
	if len(text) == 0 {
		return next == len(m.layout.operands)
	}
	if atoms := text[0].atoms; len(atoms) > 1 || len(atoms) == 1 && atoms[0].class != reservedClass {
		return false
	}
	// Beside omitted operands a name could be in several gaps. It goes in one where a name has stood before.
	for i := skipped; i < next; i++ {
		if m.named[m.gap(i)] && !m.named[m.gap(next)] {
			return false
		}
	}
	if !m.operands(next, text[1:], next) {
		return false
	}
	sites[m.gap(next)] = slices.Insert(sites[m.gap(next)], 0, text[0].text)
	return true
}

func (m *matcher) atoms(anchors []*anchor, atoms []atom, rest func() bool) bool {
	if len(anchors) == 0 {
		return len(atoms) == 0 && rest()
	}
	a := anchors[0]
	if len(atoms) > 0 && m.fits(a, &atoms[0]) && m.atoms(anchors[1:], atoms[1:], rest) {
		m.reading.sites[a.suffixSite] = atoms[0].suffixes
		if a.slot.Kind == isa.Choice || atoms[0].class == reservedClass {
			m.reading.sites[a.valueSite] = []string{atoms[0].text}
		}
		return true
	}
	if len(atoms) > 0 && m.mayOmit(a) && m.atoms(anchors[1:], atoms, rest) {
		m.omit(a)
		return true
	}
	return false
}

func (m *matcher) fits(a *anchor, got *atom) bool {
	if got.class == reservedClass {
		return !isBracket(a.class)
	}
	var buffer [40]byte
	return got.class == a.class &&
		(a.slot.Kind == isa.Choice || string(a.slot.AppendText(buffer[:0], m.sample.word, uint64(m.sample.Addr))) == got.text)
}

func (m *matcher) mayOmit(a *anchor) bool {
	return slices.Contains(a.defaults, a.slot.Bits.Get(m.sample.word))
}

func (m *matcher) omit(a *anchor) {
	m.reading.sites[a.valueSite] = []string{omittedWord}
	m.reading.omitted++
}

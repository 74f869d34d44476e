package solve

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// compile turns the enumerated groups into a form. If it finds that two groups act on one column, it joins them
// and returns nil: the new group needs enumerating first.
func (v *variant) compile() *isa.Form {
	first := v.groups[0]
	base := first.cells[first.lookup().Index(v.base)].reading
	slots := make([][]isa.Slot, v.sites)
	joined := false
	for site := range slots {
		columns, sequence := v.columns(site, base)
		for _, c := range columns {
			joined = len(c.groups) > 1 && v.joinGroups(c.groups) || joined
		}
		if !joined {
			slots[site] = v.siteSlots(site, sortColumns(mergeAlternatives(site, columns, sequence), sequence))
		}
	}
	if joined {
		return nil
	}
	f := v.assemble(slots)
	for _, g := range v.groups {
		v.restrict(f, g)
	}
	return f
}

func (v *variant) joinGroups(groups []*group) bool {
	var bits isa.Word
	var fields []*field
	for _, g := range groups {
		bits, fields = bits.Or(g.bits), append(fields, g.fields...)
	}
	return v.join(bits, fields)
}

func (v *variant) isGap(site int) bool {
	return site == v.lastGap || slices.ContainsFunc(v.operands, func(o operandLayout) bool { return o.gapSite == site })
}

func (v *variant) siteSlots(site int, columns []*column) []isa.Slot {
	separator := ""
	if v.isGap(site) {
		separator = ", "
	}
	var phrases []*phrase
	for _, c := range columns {
		// A column that no group changes is the same in any of them.
		for _, p := range newPhrase(append(c.groups, v.groups[0])[0], site, c.words).split() {
			for last := len(phrases) - 1; last >= 0 && separator == ""; last-- {
				both := phrases[last].absorb(p)
				if both == nil {
					break
				}
				p, phrases = both, phrases[:last]
			}
			phrases = append(phrases, p)
		}
	}
	slots := make([]isa.Slot, len(phrases))
	for i, p := range phrases {
		if l := p.table(v.base, separator); p.inputs == 0 {
			slots[i] = isa.Slot{Kind: isa.Literal, Text: l.Table[0].Text}
		} else {
			slots[i] = isa.Slot{Kind: isa.Choice, Lookup: l}
		}
	}
	return slots
}

// assemble puts the sites' slots between the layout's anchors.
func (v *variant) assemble(slots [][]isa.Slot) *isa.Form {
	f := &isa.Form{Mnemonic: v.mnemonic, Fixed: v.base.Opcode().Pattern(), Modifiers: slots[modifierSite]}
	if len(slots[guardSite]) > 0 {
		f.Guard = slots[guardSite][0].Lookup
	}
	addNames := func(site int) {
		for _, s := range slots[site] {
			f.Operands = append(f.Operands, isa.Operand{Slots: []isa.Slot{s}})
		}
	}
	for _, o := range v.operands {
		addNames(o.gapSite)
		operand := isa.Operand{Spaced: o.spaced, Slots: slots[o.flagSite]}
		inside := false
		for _, a := range o.anchors {
			own := []isa.Slot{a.slot}
			switch value := slots[a.valueSite]; {
			case a.slot.Kind == isa.Choice:
				own = value
			case len(value) > 0 && inside:
				own[0].Omit = omission(value[0].Lookup)
			case len(value) > 0:
				operand.Omit = omission(value[0].Lookup)
			}
			for i := range own {
				own[i].Addend = inside && !isBracket(a.class)
			}
			if isBracket(a.class) {
				inside = strings.HasSuffix(a.class, "[")
			}
			operand.Slots = slices.Concat(operand.Slots, own, slots[a.suffixSite])
		}
		f.Operands = append(f.Operands, operand)
	}
	addNames(v.lastGap)
	return f
}

// omission keeps only whether a number is left out; what is illegal goes to the rules.
func omission(l *isa.Lookup) *isa.Lookup {
	for i, e := range l.Table {
		if l.Table[i] = (isa.Entry{}); e.Text == omittedWord {
			l.Table[i].Status = isa.Omitted
		}
	}
	return l
}

// restrict keeps the group's other words out of the form: by fixed bits where it can, and by a rule for whatever
// those and the slots' tables still let in.
func (v *variant) restrict(f *isa.Form, g *group) {
	fixed := g.bits.AndNot(v.numberMask())
	for _, member := range g.members {
		fixed = fixed.AndNot(member.Xor(v.base))
	}
	tables := slices.DeleteFunc(f.Lookups(), func(l *isa.Lookup) bool { return l.Mask().And(g.mask()).IsZero() })
	for _, l := range tables {
		fixed = fixed.AndNot(l.Mask())
	}
	f.Fixed = isa.Pattern{Mask: f.Fixed.Mask.Or(fixed), Value: f.Fixed.Value.With(fixed, v.base)}

	const allowed, barred = 1, 2
	all := g.lookup()
	values := make([]int, len(g.cells))
	for _, w := range g.words(v.base) {
		if index := all.Index(w); g.cells[index].status == isa.Valid {
			values[index] = allowed
		} else if f.Fixed.Matches(w) && !slices.ContainsFunc(tables, func(l *isa.Lookup) bool { return !l.At(w).Status.Legal() }) {
			values[index] = barred
		}
	}
	if !slices.Contains(values, barred) {
		return
	}
	rule, narrow := project(all, support(values, 0))
	for index, value := range values {
		if e := &rule.Table[narrow(index)]; value == barred {
			e.Status = max(e.Status, g.cells[index].status)
		}
	}
	f.Rules = append(f.Rules, rule)
}

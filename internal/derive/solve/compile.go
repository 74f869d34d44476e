package solve

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// compile turns the enumerated groups into a form. If it finds that two groups act on one column, it joins them
// and returns nil: the new group needs enumerating first.
func (v *variant) compile() *isa.Form {
	slots := make([][]isa.Slot, v.sites)
	joined, places := false, map[siteWord]int{}
	v.phrases = map[*isa.Lookup]*phrase{}
	for site := range slots {
		columns, sequence := v.columns(site)
		for _, c := range columns {
			joined = len(c.groups) > 1 && v.joinGroups(c.groups) || joined
		}
		if !joined {
			columns = mergeAlternatives(site, columns, sequence)
			slices.SortStableFunc(columns, func(a, b *column) int {
				return v.places[siteWord{site, a.words[0]}] - v.places[siteWord{site, b.words[0]}]
			})
			columns = sortColumns(columns, sequence)
			for place, c := range columns {
				for _, word := range c.words {
					places[siteWord{site, word}] = place
				}
			}
			slots[site] = v.siteSlots(site, columns)
		}
	}
	if joined {
		return nil
	}
	v.places = places
	f := v.assemble(slots)
	for _, g := range v.groups {
		v.widen(f, g)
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
		// A column that no group changes is constant, so the first group's cells show it as well as any.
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
	var slots []isa.Slot
	for _, p := range phrases {
		p.separator = separator
		if l := p.table(); p.inputs != 0 {
			slots = append(slots, isa.Slot{Kind: isa.Choice, Lookup: l})
			v.phrases[l] = p
		} else if l.Table[0].Text != "" {
			slots = append(slots, isa.Slot{Kind: isa.Literal, Text: l.Table[0].Text})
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
				own[0].Omit = omission(value[0])
			case len(value) > 0:
				operand.Omit = omission(value[0])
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

// omission turns the table of a number's site into an Omit lookup. It drops illegal entries, which rules exclude.
func omission(s isa.Slot) *isa.Lookup {
	if s.Kind == isa.Literal {
		return &isa.Lookup{Table: isa.Table{{Status: isa.Omitted}}}
	}
	l := &isa.Lookup{Bits: s.Lookup.Bits, Tests: s.Lookup.Tests, Table: make(isa.Table, len(s.Lookup.Table))}
	for i, e := range s.Lookup.Table {
		if e.Text == omittedWord {
			l.Table[i].Status = isa.Omitted
		}
	}
	return l
}

package solve

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// What a reader pays for a form and for a rule, counted in table entries.
const (
	formCost = 32
	ruleCost = 16
)

const maxParts = 8

// divide returns the variant's form, or several with the same words if those are easier to read. That is so where
// a modifier, such as F2FP's packing, decides what the other bits mean.
func (v *variant) divide() []*isa.Form {
	forms, _ := v.cheapest(2)
	return forms
}

// cheapest takes the division whose parts are easiest to read, and divides those in turn. It accepts up to patience
// divisions that are no better themselves, in case they lead to one that is. It returns the forms and their cost.
func (v *variant) cheapest(patience int) ([]*isa.Form, int) {
	own := readingCost(v.form)
	var best []*variant
	lowest := 0
	if own > 3*formCost {
		for _, parts := range v.divisions() {
			cost := 0
			for _, part := range parts {
				cost += readingCost(part.form)
			}
			if len(parts) > 1 && (best == nil || cost < lowest) {
				best, lowest = parts, cost
			}
		}
	}
	if lowest >= own {
		patience--
	}
	if best == nil || patience < 0 {
		return []*isa.Form{v.form}, own
	}
	var forms []*isa.Form
	total := 0
	for _, part := range best {
		more, cost := part.cheapest(patience)
		forms, total = append(forms, more...), total+cost
	}
	if total >= own {
		return []*isa.Form{v.form}, own
	}
	return forms, total
}

// readingCost counts rules, texts that a table repeats, and large tables over scattered bits. It leaves out the
// guard, the scheduling and the aliases, which no division makes simpler.
func readingCost(f *isa.Form) int {
	cost := formCost
	for _, l := range f.Lookups() {
		if l == f.Guard || l.Mask().AndNot(isa.Scheduling.Mask()).IsZero() {
			continue
		}
		if slices.Contains(f.Rules, l) {
			cost += ruleCost + len(l.Table)
			continue
		}
		if len(l.Tests) > 0 {
			continue
		}
		seen := map[string]bool{}
		for _, e := range l.Table {
			if e.Status == isa.Valid && seen[e.Text] {
				cost += 2
			}
			seen[e.Text] = seen[e.Text] || e.Status == isa.Valid
		}
		if l.Inputs() > 4 && len(l.Bits) > 1 {
			cost += len(l.Table)
		}
	}
	return cost
}

// divisions returns the ways to divide the variant: by the text of a modifier, or by whether it has a certain word.
func (v *variant) divisions() [][]*variant {
	var ways [][]*variant
	for _, s := range v.form.Modifiers {
		if s.Kind != isa.Choice || len(s.Lookup.Tests) > 0 {
			continue
		}
		p := v.phrases[s.Lookup]
		ways = append(ways, v.partsBy(p.group, func(member int) string { return strings.Join(p.words(member), "") }))
		var words []string
		for member := range p.spans {
			words = append(words, p.words(member)...)
		}
		slices.Sort(words)
		if words = slices.Compact(words); len(words) > 2*maxParts {
			continue
		}
		for _, word := range words {
			ways = append(ways, v.partsBy(p.group, func(member int) string {
				return strconv.FormatBool(slices.Contains(p.words(member), word))
			}))
		}
	}
	return ways
}

// partsBy sorts a group's valid cells by a key, and returns a compiled variant for each key. It returns nil if there is
// only one, or too many.
func (v *variant) partsBy(whole *group, key func(member int) string) []*variant {
	byKey := map[string][]*cell{}
	for i, c := range whole.members {
		byKey[key(i)] = append(byKey[key(i)], c)
	}
	if len(byKey) < 2 || len(byKey) > maxParts {
		return nil
	}
	var parts []*variant
	for _, k := range slices.Sorted(maps.Keys(byKey)) {
		g := &group{bits: whole.bits, fields: whole.fields, cells: maps.Clone(whole.cells), members: byKey[k]}
		for _, c := range whole.members {
			g.cells[c.index] = &cell{status: isa.OtherForm}
		}
		for _, c := range g.members {
			g.cells[c.index] = c
		}
		part := *v
		part.groups = slices.Clone(v.groups)
		part.groups[slices.Index(v.groups, whole)] = g
		if part.form = part.compile(); part.form == nil {
			return nil
		}
		parts = append(parts, &part)
	}
	return parts
}

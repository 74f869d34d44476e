package specdiff

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
)

// compareRules compares what the rules of two forms allow, since the same words can be ruled out in many ways.
func compareRules(a, b *isa.Form) []Change {
	if slices.EqualFunc(a.Rules, b.Rules, sameLookup) {
		return nil
	}
	space := wordset.NewSpace()
	ruleless := func(f isa.Form) wordset.Set {
		f.Rules = nil
		return space.Form(&f)
	}
	shared := space.And(ruleless(*a), ruleless(*b))
	if shared == wordset.Empty {
		shared = wordset.All
	}
	var changes []Change
	for _, scheduling := range []bool{false, true} {
		allowed, bits := [2]wordset.Set{shared, shared}, isa.Word{}
		rules := [2][]*isa.Lookup{a.Rules, b.Rules}
		for side := range rules {
			for _, rule := range rules[side] {
				if rule.Mask().And(isa.Scheduling.Mask()).IsZero() == scheduling {
					continue
				}
				allowed[side] = space.And(allowed[side], space.Legal(rule))
				if !slices.ContainsFunc(rules[1-side], func(other *isa.Lookup) bool { return sameLookup(rule, other) }) {
					bits = bits.Or(rule.Mask())
				}
			}
		}
		// What scheduling is allowed matters only for words that both forms have.
		if shared = space.And(allowed[0], allowed[1]); allowed[0] == allowed[1] {
			continue
		}
		change := Change{Kind: kindOf(allowed[0] != shared, allowed[1] != shared), Field: spellBits(isa.BitsOf(bits)), Value: "some legal combinations"}
		if scheduling {
			change.Field = "scheduling"
		}
		changes = append(changes, change)
	}
	return changes
}

package learn

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

// teach replaces the [isa.Compiled] of every form. A form that the corpus lacks has no fill yet.
func (c *corpus) teach() {
	hidden := c.hiddenRegisters()
	for _, f := range c.arch.Spec().Forms {
		f.Compiled = &isa.Compiled{Hidden: hidden[f]}
		if shapes := c.shapes(f); len(shapes) > 0 {
			f.Compiled.Seen = true
			example := typical(f, shapes)
			f.Compiled.Example, f.Compiled.ExampleAddr = example.Word, example.Addr
			countUses(f, shapes)
			fitFill(f, shapes)
		}
	}
}

// spellingOf returns the text of the modifiers in a word of the form.
func spellingOf(f *isa.Form, w isa.Word) string {
	var text []byte
	for m := range f.Modifiers {
		text = f.Modifiers[m].AppendText(text, w, 0)
	}
	return string(text)
}

// bySpelling groups shapes by the text of their modifiers, and keeps their order.
func bySpelling(f *isa.Form, shapes []*shape) map[string][]*shape {
	groups := map[string][]*shape{}
	for _, s := range shapes {
		modifiers := spellingOf(f, s.example.Word)
		groups[modifiers] = append(groups[modifiers], s)
	}
	return groups
}

// typical returns a word of the commonest shape of the commonest spelling.
func typical(f *isa.Form, shapes []*shape) (example isa.Placed) {
	groups, most := bySpelling(f, shapes), uint64(0)
	for _, modifiers := range slices.Sorted(maps.Keys(groups)) {
		var count uint64
		for _, s := range groups[modifiers] {
			count += s.count
		}
		if count > most {
			example, most = groups[modifiers][0].example, count
		}
	}
	return example
}

func countUses(f *isa.Form, shapes []*shape) {
	c := f.Compiled
	for _, s := range shapes {
		if s.uses == 0 {
			continue
		}
		c.Uses += s.uses
		for m := range f.Modifiers {
			if m == len(c.Modifiers) {
				c.Modifiers = append(c.Modifiers, map[string]uint64{})
			}
			c.Modifiers[m][string(f.Modifiers[m].AppendText(nil, s.example.Word, 0))] += s.uses
		}
	}
}

package learn

import (
	"github.com/sassatlas/sassatlas/isa"
)

// teach gives every form a Compiled. For a form that the corpus lacks it holds no fill yet.
func (c *corpus) teach() {
	hidden := c.hiddenRegisters()
	for _, f := range c.arch.Spec().Forms {
		f.Compiled = &isa.Compiled{Hidden: hidden[f]}
		if shapes := c.shapes(f); len(shapes) > 0 {
			f.Compiled.Seen = true
			f.Compiled.Example, f.Compiled.ExampleAddr = shapes[0].example.Word, shapes[0].example.Addr
			countUses(f, shapes)
			fitFill(f, shapes)
		}
	}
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

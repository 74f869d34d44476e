package specdiff

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
)

// spellings returns words of the form that print a text among their modifiers, or else among their operands. One
// side may have ".F16.F32" in one field where the other has it in two, or as a part of a longer text.
func (o *outline) spellings(text string, asModifier bool) []isa.Word {
	fields := slices.DeleteFunc(slices.Clone(o.fields), func(f *field) bool {
		return f.IsNumber() || (f.operand == inModifiers) != asModifier
	})
	wanted := tokens(text)
	var found []isa.Word
	var space *wordset.Space // it is seldom needed
	for i, f := range fields {
		if len(wanted) == 0 ||
			!slices.ContainsFunc(f.texts, func(own string) bool { return strings.Contains(own, wanted[0]) }) {
			continue
		}
		for _, v := range f.values() {
			own := tokens(v.text)
			for start := range own {
				switch rest, ok := cutPrefix(wanted, own[start:]); {
				case !ok:
				case len(rest) == 0:
					found = append(found, v.words...)
				default:
					if space == nil {
						space = wordset.NewSpace()
					}
					begun := space.And(space.Form(o.Form), f.having(space, v.text))
					if set := continuing(space, begun, fields[i+1:], rest); set != wordset.Empty {
						found = append(found, space.Nearest(set, o.words().terse), space.Nearest(set, o.words().full))
					}
				}
			}
		}
	}
	return found
}

// continuing returns the words of set in which the fields go on with some tokens.
func continuing(space *wordset.Space, set wordset.Set, fields []*field, wanted []string) wordset.Set {
	if len(wanted) == 0 || set == wordset.Empty {
		return set
	}
	all := wordset.Empty
	for i := 0; len(fields) > 0 && i < len(fields[0].texts); i++ {
		text := fields[0].texts[i]
		if rest, ok := cutPrefix(wanted, tokens(text)); ok {
			all = space.Or(all, continuing(space, space.And(set, fields[0].having(space, text)), fields[1:], rest))
		}
	}
	return all
}

// cutPrefix returns what is still wanted after some tokens. It reports false if they differ from the wanted ones.
func cutPrefix(wanted, tokens []string) ([]string, bool) {
	n := min(len(wanted), len(tokens))
	return wanted[n:], slices.Equal(wanted[:n], tokens[:n])
}

func tokens(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '.' })
}

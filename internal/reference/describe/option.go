package describe

import (
	"cmp"
	"slices"

	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
)

// An Option is a word that differs from another in what one field prints.
type Option struct {
	Text     string
	Word     isa.Word
	Selected bool
}

// Options lists the texts that a field with a table can have in the form. Each comes with the valid word that has it
// and keeps as much of the explained word as the constraints allow.
func (e *Explanation) Options(field *Field) []Option {
	l := field.lookup
	if l == nil || field.Bits.Width() == 0 {
		return nil
	}
	var options []Option
	var space *wordset.Space
	var inForm wordset.Set
	for _, text := range append([]string{""}, texts(l.Table)...) {
		has := func(entry isa.Entry) bool { return entry.Status.Legal() && entry.Text == text }
		if !slices.ContainsFunc(l.Table, has) {
			continue
		}
		w, found := e.Word, has(*l.At(e.Word))
		option := Option{Text: text, Word: w, Selected: found}
		for value := uint64(0); !found && value < 1<<field.Bits.Width(); value++ {
			option.Word = field.Bits.Set(w, value)
			found = has(*l.At(option.Word)) && distance(e.Form.spec, option.Word) == 0
		}
		if !found {
			if space == nil {
				space = wordset.NewSpace()
				inForm = space.Form(e.Form.spec)
			}
			set := space.And(inForm, space.Where(l, func(index int) bool { return has(l.Table[index]) }))
			if set == wordset.Empty {
				continue
			}
			option.Word = e.nearest(space, set)
		}
		options = append(options, option)
	}
	return options
}

// nearest returns a word of set that agrees with the explained one, in its operands before all else.
func (e *Explanation) nearest(space *wordset.Space, set wordset.Set) isa.Word {
	fields := slices.Clone(e.Form.Fields)
	rank := map[Kind]int{Modifier: 1, Flag: 1, Hidden: 2}
	slices.SortStableFunc(fields, func(a, b *Field) int { return cmp.Compare(rank[a.Kind], rank[b.Kind]) })
	for _, field := range fields {
		mask := field.Bits.Mask()
		if kept := space.And(set, space.Pattern(isa.Pattern{Mask: mask, Value: e.Word.And(mask)})); kept != wordset.Empty {
			set = kept
		}
	}
	return space.Smallest(set)
}

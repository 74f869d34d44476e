package specdiff

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
)

// values compares two tables. A value that one lacks may live on in another form, or in another table of this one.
func (c comparison) values(x, y *field) []Change {
	if x.IsNumber() || slices.Equal(x.table(), y.table()) {
		return nil
	}
	var changes []Change
	name := y.name()
	note := func(kind Kind, text, before, after string) {
		changes = append(changes, Change{kind, name, spellText(text), before, after})
	}
	oldTexts, oldCodes := x.codes()
	newTexts, newCodes := y.codes()
	for _, text := range oldTexts {
		before, after := oldCodes[text], newCodes[text]
		if after != nil {
			// A field that gains or loses a bit has moved, and that says enough of the values that it keeps.
			if len(x.table()) == len(y.table()) && !slices.Equal(before, after) {
				note(Moved, text, spellCodes(before), spellCodes(after))
			}
			continue
		}
		w, occurs := x.witness(text)
		if home := twin(c.from, c.to, w); occurs && home == nil {
			note(Removed, text, spellCodes(before), "")
		} else if occurs && home != y.form.Form {
			note(Moved, text, thisForm, formName(home))
		}
	}
	for _, text := range newTexts {
		if oldCodes[text] != nil {
			continue
		}
		w, occurs := y.witness(text)
		if home := twin(c.to, c.from, w); occurs && home == nil {
			note(Added, text, "", spellCodes(newCodes[text]))
		} else if occurs && home != x.form.Form {
			note(Moved, text, formName(home), thisForm)
		}
	}
	return changes
}

// witness returns a plain word in which the field gives a text. It reports false if the form's rules allow none.
func (f *field) witness(text string) (isa.Word, bool) {
	if f.Kind != isa.Choice {
		return f.form.plain(), true
	}
	space, words := f.form.words()
	words = space.And(words, space.Where(f.Lookup, func(index int) bool { return f.Lookup.Table[index] == isa.Entry{Text: text} }))
	if words == wordset.Empty {
		return isa.Word{}, false
	}
	return space.Nearest(words, f.form.plain()), true
}

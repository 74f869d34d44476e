package describe

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// A ban is one combination of values that is not in the form.
type ban struct {
	when   term
	status isa.Status
}

func (b ban) String() string { return sentence(b.status, b.when.String()) }

func sentence(status isa.Status, when string) string {
	if status == isa.OtherForm {
		return "It is another variant when " + when + "."
	}
	return capitalize(statusPhrase(status)) + " when " + when + "."
}

func capitalize(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func (b ban) fields() []*Field {
	var fields []*Field
	for _, c := range b.when {
		if !c.isFree() {
			fields = appendNew(fields, c.field)
		}
	}
	return fields
}

// constrain puts into words the illegal entries of the lookups that belong to no field.
func (f *Form) constrain(r *reach) {
	for _, l := range r.limits {
		if slices.ContainsFunc(f.Fields, func(field *Field) bool { return field.lookup != nil && sameLookup(field.lookup, l) }) {
			continue
		}
		untold, inputs := r.indexes(l, r.earlier(l)), f.inputs(l)
		for _, status := range []isa.Status{isa.OtherForm, isa.Reserved, isa.Rejected} {
			for _, t := range cover(inputs, func(index int) verdict {
				if !untold[index] {
					return either
				}
				return verdictOf(l.Table[index].Status == status)
			}) {
				f.bans = append(f.bans, ban{t, status})
			}
		}
	}
	var others []ban
	for _, b := range f.bans {
		if slices.ContainsFunc(b.fields(), func(field *Field) bool { return field.Kind != Scheduling }) {
			others = append(others, b)
		} else {
			f.Scheduling = appendNew(f.Scheduling, b.String())
		}
	}
	f.Constraints = sentences(others)
}

// sentences words bans. Those that say the same of one field each become one, as in "Reserved when Ra or Rb is RZ."
func sentences(bans []ban) []string {
	type claim struct {
		status    isa.Status
		predicate string
	}
	var claims []claim
	subjects := map[claim][]*Field{}
	for _, b := range bans {
		c, fields := claim{b.status, b.when.String()}, b.fields()
		if len(fields) == 1 && strings.HasPrefix(c.predicate, fields[0].Name+" is ") && !strings.Contains(c.predicate, " and ") {
			c.predicate = strings.TrimPrefix(c.predicate, fields[0].Name)
			subjects[c] = appendNew(subjects[c], fields[0])
		}
		claims = appendNew(claims, c)
	}
	all := make([]string, len(claims))
	for i, c := range claims {
		var names []string
		for _, field := range slices.SortedFunc(slices.Values(subjects[c]), func(a, b *Field) int { return a.Index - b.Index }) {
			names = append(names, field.Name)
		}
		all[i] = sentence(c.status, list(names, "or")+c.predicate)
	}
	return all
}

// noteOmissions says of each operand and term when it is left out.
func (f *Form) noteOmissions(r *reach) {
	for n := range f.spec.Operands {
		o := &f.spec.Operands[n]
		main := f.mainField(n)
		for i := range o.Slots {
			if field := f.bySlot[&o.Slots[i]]; field != nil && o.Slots[i].Omit != nil {
				field.Omitted = f.omission(o.Slots[i].Omit, r)
			}
		}
		if main != nil && o.Omit != nil {
			main.Omitted = strings.TrimPrefix(main.Omitted+"; or "+f.omission(o.Omit, r), "; or ")
		}
	}
}

func (f *Form) omission(l *isa.Lookup, r *reach) string {
	inForm := r.indexes(l, r.limits)
	return cover(f.inputs(l), func(index int) verdict {
		if !inForm[index] || !l.Table[index].Status.Legal() {
			return either
		}
		return verdictOf(l.Table[index].Status == isa.Omitted)
	}).String()
}

// mainField returns the first field of an operand that is not a flag, or else its first flag, or else nil.
func (f *Form) mainField(operand int) *Field {
	for _, kind := range []Kind{Operand, Flag} {
		for _, field := range f.Fields {
			if field.Operand == operand && field.Kind == kind {
				return field
			}
		}
	}
	return nil
}

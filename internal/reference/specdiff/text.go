package specdiff

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Text gives a line for each mnemonic, form and change, marked +, - or ~, and then the totals.
// Changes hold for all the forms that stand directly above them.
func (d *Diff) Text() string {
	var b strings.Builder
	marks := map[Kind]string{Added: "+", Removed: "-", Changed: "~"}
	mnemonics, forms := map[Kind]int{}, map[Kind]int{}
	for _, m := range d.Mnemonics {
		mnemonics[m.Kind]++
		b.WriteString(marks[m.Kind] + " " + m.Name + "\n")
		for _, group := range GroupAlike(m.Forms) {
			for _, f := range group {
				forms[f.Kind]++
				b.WriteString("  " + marks[f.Kind] + " " + f.Heading.Title() + " (opcode " + f.latest().Opcode().String() + ")\n")
			}
			for _, c := range group[0].Changes {
				b.WriteString("      " + c.String() + "\n")
			}
		}
	}
	for _, c := range d.Unprinted {
		b.WriteString(c.String() + "\n")
	}
	if d.Empty() {
		return fmt.Sprintf("%s to %s: no differences\n", d.Old, d.New)
	}
	return b.String() + fmt.Sprintf(
		"%s to %s: mnemonics %d added, %d removed, %d changed; forms %d added, %d removed, %d changed\n",
		d.Old, d.New, mnemonics[Added], mnemonics[Removed], mnemonics[Changed], forms[Added], forms[Removed], forms[Changed])
}

// GroupAlike puts together the forms that differ in the same way. Those with no changes to list come last,
// so that another group's changes are not taken for theirs.
func GroupAlike(forms []Form) [][]Form {
	var groups [][]Form
	var bare []Form
	for _, f := range forms {
		at := slices.IndexFunc(groups, func(g []Form) bool {
			return g[0].Kind == f.Kind && slices.EqualFunc(g[0].Changes, f.Changes, alike)
		})
		switch {
		case len(f.Changes) == 0:
			bare = append(bare, f)
		case at < 0:
			groups = append(groups, []Form{f})
		default:
			groups[at] = append(groups[at], f)
		}
	}
	if bare != nil {
		groups = append(groups, bare)
	}
	return groups
}

// alike ignores examples, since the first form's serves its group.
func alike(a, b Change) bool {
	a.Example, b.Example = "", ""
	return a == b
}

// MarshalJSON names the form instead of spelling it out.
func (f Form) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Kind    Kind     `json:"kind"`
		Form    string   `json:"form"`
		Opcode  string   `json:"opcode"`
		Differs string   `json:"differs,omitempty"`
		Changes []Change `json:"changes,omitempty"`
		Example string   `json:"example,omitempty"`
	}{f.Kind, strings.TrimSpace(f.Heading.Name + " " + f.Heading.Signature), f.latest().Opcode().String(),
		f.Heading.Differs, f.Changes, f.Example})
}

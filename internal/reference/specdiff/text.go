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
		for _, alike := range groupAlike(m.Forms) {
			for _, f := range alike {
				forms[f.Kind]++
				b.WriteString("  " + marks[f.Kind] + " " + f.String() + " (opcode " + f.latest().Opcode().String() + ")\n")
			}
			for _, c := range alike[0].Changes {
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
	return b.String() + fmt.Sprintf("%s to %s: mnemonics %d added, %d removed, %d changed; forms %d added, %d removed, %d changed\n",
		d.Old, d.New, mnemonics[Added], mnemonics[Removed], mnemonics[Changed], forms[Added], forms[Removed], forms[Changed])
}

// groupAlike puts together the forms that differ in the same way. Those with no changes to list come last,
// so that another group's changes are not taken for theirs.
func groupAlike(forms []Form) [][]Form {
	var groups [][]Form
	var bare []Form
	for _, f := range forms {
		at := slices.IndexFunc(groups, func(g []Form) bool { return g[0].Kind == f.Kind && slices.Equal(g[0].Changes, f.Changes) })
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

// MarshalJSON names the form instead of spelling it out.
func (f Form) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Kind    Kind     `json:"kind"`
		Form    string   `json:"form"`
		Opcode  string   `json:"opcode"`
		Changes []Change `json:"changes,omitempty"`
	}{f.Kind, f.String(), f.latest().Opcode().String(), f.Changes})
}

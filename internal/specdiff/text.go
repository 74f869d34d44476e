package specdiff

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Text gives a line for each mnemonic, form and change, marked +, - or ~, and then the totals.
func (d *Diff) Text() string {
	var b strings.Builder
	marks := map[Kind]string{Added: "+", Removed: "-", Changed: "~"}
	mnemonics, forms := map[Kind]int{}, map[Kind]int{}
	for _, m := range d.Mnemonics {
		mnemonics[m.Kind]++
		b.WriteString(marks[m.Kind] + " " + m.Name + "\n")
		for _, f := range m.Forms {
			forms[f.Kind]++
			b.WriteString("  " + marks[f.Kind] + " " + f.String() + " (opcode " + f.latest().Opcode().String() + ")\n")
			for _, c := range f.Changes {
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

// MarshalJSON names the form instead of spelling it out.
func (f Form) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Kind    Kind     `json:"kind"`
		Form    string   `json:"form"`
		Opcode  string   `json:"opcode"`
		Changes []Change `json:"changes,omitempty"`
	}{f.Kind, f.String(), f.latest().Opcode().String(), f.Changes})
}

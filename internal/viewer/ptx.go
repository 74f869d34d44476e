package viewer

import (
	"encoding/json"
	"slices"

	"github.com/sassatlas/sassatlas/internal/reference/lowering"
)

type ptxPage struct {
	Rules  string // lowering.Rules, in JSON
	Groups []group[ptxRow]
}

type ptxRow struct {
	lowering.Entry
	Work    link   // the instruction that does the work; empty if there is no code
	Helpers []link // the first use of each other mnemonic
}

// A link leads to a variant.
type link struct{ Text, Href string }

func (s *Site) addPTX(a *arch) {
	s.addPage(a.Name()+"/ptx.html", "ptx", func() page {
		var rows []ptxRow
		for _, e := range a.PTX() {
			rows = append(rows, a.ptxRow(e))
		}
		rules, _ := json.Marshal(lowering.Rules) // they are only strings
		return page{
			Title: "From PTX to " + a.Name(), Summary: "What ptxas makes of each PTX instruction.", Section: "ptx", Arch: a,
			Body: ptxPage{string(rules), groupBy(rows, func(r ptxRow) string { return r.Family })},
		}
	})
}

func (a *arch) ptxRow(e lowering.Entry) ptxRow {
	href := func(l lowering.Line) string { return l.Inst.Mnemonic() + ".html#" + a.Anchor(l.Inst.Form()) }
	row := ptxRow{Entry: e}
	for _, mnemonic := range e.Mnemonics() {
		if mnemonic == e.Main {
			row.Work = link{e.Code[e.MainLine].Text(), href(e.Code[e.MainLine])}
			continue
		}
		first := slices.IndexFunc(e.Code, func(l lowering.Line) bool { return l.Inst.Mnemonic() == mnemonic })
		row.Helpers = append(row.Helpers, link{mnemonic, href(e.Code[first])})
	}
	return row
}

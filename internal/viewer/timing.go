package viewer

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/reference/timetable"
)

// timingPage is one architecture's table.
type timingPage struct {
	Functions, Instructions uint64
	Legend                  string
	Problem                 string
	Classes                 []timetable.Entry
	Grids                   []timetable.Grid
	Unseen                  []string // the mnemonics that have no class
}

func (s *Site) addTiming() {
	for _, a := range s.archs {
		s.addPage(a.Name()+"/timing.html", "timing", func() page {
			t := a.Timetable()
			body := timingPage{Legend: t.Legend(), Problem: t.Problem, Classes: t.Classes(), Grids: t.Grids()}
			body.Functions, body.Instructions = t.Evidence()
			body.Unseen = slices.DeleteFunc(slices.Clone(a.Mnemonics), func(m string) bool { return len(t.Of(m)) > 0 })
			summary := "Latencies and scoreboards of " + a.Label() + ", as its compiler's code shows them."
			return page{Title: "Timing of " + a.Name(), Summary: summary, Section: "timing", Arch: a, Body: body}
		})
	}
	s.addPage("compare/timing.html", "generations", func() page {
		summary := "Latencies on each NVIDIA architecture, as the compiler's code shows them."
		return page{Title: "Timing by generation", Summary: summary, Section: "compare", Body: s.generations()}
	})
}

// generationsPage sets the architectures' timing side by side.
type generationsPage struct {
	Archs     []*arch
	Legend    string
	Pairs     []pairRow
	Spellings []group[spellingRow]
}

// A pairRow is one dependency.
type pairRow struct {
	Title string
	Cells []pairCell
}

type pairCell struct {
	Figure     *timetable.Figure
	Scoreboard bool
}

// A spellingRow is one timing name. Its cells have no entry where the compiler was never seen to use it.
type spellingRow struct {
	Name, Mnemonic string
	describe.Summary
	Cells   []spellingCell
	Changes bool // its latency is not the same on all that have it
}

type spellingCell struct {
	Arch  string
	Entry *timetable.Entry
}

// commonPairs are dependencies that most kernels have. The operands are spelled as in isa.TimingRule.
var commonPairs = []struct{ title, writer, result, reader, source string }{
	{"FFMA to FFMA", "FFMA", "R", "FFMA", "R"},
	{"LOP3 to LOP3", "LOP3", "R", "LOP3", "R"},
	{"IMAD to IMAD", "IMAD", "R", "IMAD", "R"},
	{"IMAD to LOP3", "IMAD", "R", "LOP3", "R"},
	{"LOP3 to FFMA", "LOP3", "R", "FFMA", "R"},
	{"FFMA to MUFU", "FFMA", "R", "MUFU", "R"},
	{"FFMA to STG", "FFMA", "R", "STG", "R"},
	{"IADD3 to LDG", "IADD3", "R", "LDG", "R"},
	{"ISETP to SEL", "ISETP", "P", "SEL", "P"},
	{"ISETP to the guard of BRA", "ISETP", "P", "BRA", "@P"},
	{"HFMA2 to HFMA2", "HFMA2", "R", "HFMA2", "R"},
	{"DFMA to DFMA", "DFMA", "R", "DFMA", "R"},
	{"UIADD3 to UIADD3", "UIADD3", "UR", "UIADD3", "UR"},
	{"UIADD3 to IMAD", "UIADD3", "UR", "IMAD", "UR"},
	{"HMMA.16816.F32 to itself", "HMMA.16816.F32", "R", "HMMA.16816.F32", "R"},
}

func (s *Site) generations() generationsPage {
	p := generationsPage{Archs: s.archs, Legend: timetable.Legend}
	for _, pair := range commonPairs {
		row := pairRow{pair.title, make([]pairCell, len(s.archs))}
		for i, a := range s.archs {
			cell := &row.Cells[i]
			cell.Figure, cell.Scoreboard = a.Timetable().Between(pair.writer, pair.result, pair.reader, pair.source)
		}
		p.Pairs = append(p.Pairs, row)
	}
	p.Spellings = byCategory(s.spellingRows(), func(r spellingRow) string { return r.Category })
	return p
}

func (s *Site) spellingRows() (rows []spellingRow) {
	cells := map[string][]spellingCell{}
	for i, a := range s.archs {
		for name, entry := range a.Timetable().Spellings() {
			if cells[name] == nil {
				cells[name] = make([]spellingCell, len(s.archs))
			}
			cells[name][i] = spellingCell{a.Name(), &entry}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(cells)) {
		latencies := map[string]bool{}
		for _, cell := range cells[name] {
			if cell.Entry != nil {
				latencies[cell.Entry.Brief()] = true
			}
		}
		mnemonic := timetable.Mnemonic(name)
		rows = append(rows, spellingRow{name, mnemonic, describe.Summarize(mnemonic), cells[name], len(latencies) > 1})
	}
	return rows
}

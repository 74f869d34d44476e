package viewer

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/reference/specdiff"
	"github.com/sassatlas/sassatlas/internal/viewer/widget"
	"github.com/sassatlas/sassatlas/isa"
)

type matrixPage struct {
	Pair   pair // the one that the form starts with
	Groups []group[matrixRow]
}

type matrixRow struct {
	Mnemonic string
	describe.Summary
	Cells      []matrixCell
	Everywhere bool
}

type matrixCell struct {
	Arch     string
	Variants int
	First    bool // the mnemonic is new here
}

// A pair is two architectures to compare, out of all.
type pair struct {
	All      []*arch
	Old, New *arch
}

type pairPage struct {
	Pair                 pair
	Added, Removed, Same []string // mnemonics
	Changed              []changedMnemonic
	Unprinted            []specdiff.Change
}

type changedMnemonic struct {
	Name, Title string
	Rows        []changedForms
	Same        int // variants that do not differ
}

// changedForms are those that changed in the same way.
type changedForms struct {
	Kind    specdiff.Kind
	Forms   [][2]*formLink // old and new; nil on the side that lacks it
	Changes []changeLine
}

type formLink struct{ Href, Name, Signature string }

// A changeLine is one change to a field, or the same change to several of its values.
type changeLine struct {
	Kind    specdiff.Kind
	Field   string
	Changes []specdiff.Change
}

func (s *Site) addComparisons() {
	s.addPage("compare/index.html", "matrix", func() page {
		body := matrixPage{pair{s.archs, s.archs[0], s.archs[len(s.archs)-1]}, byCategory(s.matrix(), func(r matrixRow) string { return r.Category })}
		if usual := s.usual(); len(usual.Older)+1 < len(s.archs) {
			body.Pair.Old, body.Pair.New = usual, s.archs[len(usual.Older)+1]
		}
		return page{Title: "Compare", Summary: "Which NVIDIA architectures have which instructions.", Section: "compare", Body: body}
	})
	for _, newer := range s.archs {
		for _, older := range newer.Older {
			s.addPage("compare/"+older.Name()+"-"+newer.Name()+".html", "pair", func() page {
				title := older.Name() + " and " + newer.Name()
				return page{Title: title, Summary: "How the encodings of " + title + " differ.", Section: "compare", Body: pair{s.archs, older, newer}.compare()}
			})
		}
	}
}

func (s *Site) matrix() []matrixRow {
	var rows []matrixRow
	for _, m := range s.mnemonics() {
		row := matrixRow{Mnemonic: m, Summary: describe.Summarize(m), Everywhere: true}
		for _, a := range s.archs {
			row.Cells = append(row.Cells, matrixCell{a.Name(), len(a.Forms(m)), a.introduces(m)})
			row.Everywhere = row.Everywhere && a.Forms(m) != nil
		}
		rows = append(rows, row)
	}
	return rows
}

func (p pair) compare() pairPage {
	diff := specdiff.Compare(p.Old.Arch.Spec(), p.New.Arch.Spec())
	body, differs := pairPage{Pair: p, Unprinted: diff.Unprinted}, map[string]bool{}
	for _, m := range diff.Mnemonics {
		switch differs[m.Name] = true; m.Kind {
		case specdiff.Added:
			body.Added = append(body.Added, m.Name)
		case specdiff.Removed:
			body.Removed = append(body.Removed, m.Name)
		default:
			body.Changed = append(body.Changed, p.changed(m))
		}
	}
	body.Same = slices.DeleteFunc(slices.Clone(p.New.Mnemonics), func(m string) bool { return differs[m] })
	return body
}

func (p pair) changed(m specdiff.Mnemonic) changedMnemonic {
	c := changedMnemonic{Name: m.Name, Title: describe.Summarize(m.Name).Title, Same: len(p.New.Forms(m.Name))}
	var firsts []specdiff.Form // of each row
	for _, f := range m.Forms {
		at := slices.IndexFunc(firsts, func(first specdiff.Form) bool { return first.Kind == f.Kind && slices.Equal(first.Changes, f.Changes) })
		if at < 0 {
			at, firsts = len(firsts), append(firsts, f)
			c.Rows = append(c.Rows, changedForms{Kind: f.Kind, Changes: changeLines(f.Changes)})
		}
		c.Rows[at].Forms = append(c.Rows[at].Forms, [2]*formLink{p.Old.link(f.Old), p.New.link(f.New)})
		if f.New != nil {
			c.Same--
		}
	}
	return c
}

func changeLines(changes []specdiff.Change) []changeLine {
	var lines []changeLine
	for _, c := range changes {
		at := slices.IndexFunc(lines, func(l changeLine) bool {
			return l.Kind == c.Kind && l.Field == c.Field && c.Value != "" && l.Changes[0].Value != ""
		})
		if at < 0 {
			at, lines = len(lines), append(lines, changeLine{Kind: c.Kind, Field: c.Field})
		}
		lines[at].Changes = append(lines[at].Changes, c)
	}
	return lines
}

// link leads from the root of the site to a form, which may be nil.
func (a *arch) link(f *isa.Form) *formLink {
	if f == nil {
		return nil
	}
	return &formLink{widget.Page(a.Name(), f.Mnemonic) + "#" + a.Anchor(f), f.Name(), f.Signature()}
}

// introduces reports whether the architecture has a mnemonic that the older ones, of which there are some, all lack.
func (a *arch) introduces(mnemonic string) bool {
	has := func(a *arch) bool { return a.Forms(mnemonic) != nil }
	return has(a) && len(a.Older) > 0 && !slices.ContainsFunc(a.Older, has)
}

// Moved reports whether a field or a value of some variant moved.
func (c changedMnemonic) Moved() bool {
	return slices.ContainsFunc(c.Rows, func(row changedForms) bool {
		return slices.ContainsFunc(row.Changes, func(l changeLine) bool { return l.Kind == specdiff.Moved })
	})
}

// Detail gives "bits 32-37 → bits 32-39", or ".EL (10), .LU (11)".
func (l changeLine) Detail() string {
	parts := make([]string, len(l.Changes))
	for i, c := range l.Changes {
		if parts[i] = c.Old + c.New; c.Old == c.New {
			parts[i] = ""
		} else if c.Old != "" && c.New != "" {
			parts[i] = c.Old + " → " + c.New
		}
		if c.Value != "" {
			parts[i] = strings.TrimSuffix(c.Value+" ("+parts[i]+")", " ()")
		}
	}
	return strings.Join(parts, ", ")
}

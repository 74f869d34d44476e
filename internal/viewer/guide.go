package viewer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/internal/reference/export"
	"github.com/sassatlas/sassatlas/internal/reference/meanings"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/specs"
)

// A chapter is a page of the guide. Its name is that of its template and of its file.
type chapter struct {
	Name, Title string
	data        func() any
}

type guidePage struct {
	Chapters []chapter
	Current  string
	Data     any
}

func (s *Site) addGuide() {
	chapters := []chapter{
		{"diagrams", "Reading a page", func() any { return s.sample() }},
		{"scheduling", "Scheduling fields", func() any { return nil }},
		{"operands", "Operand syntax", func() any { return nil }},
		{"special-registers", "Special registers", func() any { return s.specialRegisters() }},
		{"downloads", "Downloads", func() any { return s.archs }},
		{"about", "About", func() any { return s.verified }},
	}
	for _, c := range chapters {
		s.addPage("guide/"+c.Name+".html", c.Name, func() page {
			return page{Title: c.Title, Summary: c.Title + ", in the guide to SASS.", Section: "guide", Body: guidePage{chapters, c.Name, c.data()}}
		})
	}
	s.files["downloads/schema.json"] = func(backend) ([]byte, error) { return export.Schema, nil }
}

func (s *Site) addDownloads(a *arch) {
	spec := a.Arch.Spec()
	s.files["downloads/"+specs.FileName(a.Name())] = func(backend) ([]byte, error) { return spec.Marshal(), nil }
	s.files["downloads/"+a.Name()+".json"] = func(backend) ([]byte, error) { return export.JSON(spec) }
}

type specialRegister struct {
	Number  int
	Name    string
	Meaning string
	Archs   string
}

// specialRegisters lists each name with its number, leaving out the names that are only numbers.
func (s *Site) specialRegisters() []specialRegister {
	where := map[specialRegister][]bool{}
	for i, a := range s.archs {
		for number, e := range specialTable(a.Arch.Spec()) {
			if _, err := strconv.Atoi(strings.TrimPrefix(e.Text, "SR")); err == nil || e.Text == "" {
				continue
			}
			r := specialRegister{Number: number, Name: e.Text, Meaning: meanings.SpecialRegister(e.Text)}
			if where[r] == nil {
				where[r] = make([]bool, len(s.archs))
			}
			where[r][i] = true
		}
	}
	var all []specialRegister
	for r, has := range where {
		r.Archs = s.spans(has)
		all = append(all, r)
	}
	slices.SortFunc(all, func(a, b specialRegister) int { return cmp.Or(a.Number-b.Number, strings.Compare(a.Name, b.Name)) })
	return all
}

// specialTable returns the largest table of special registers that their own bits alone select from.
func specialTable(spec *isa.Spec) isa.Table {
	var table isa.Table
	for _, f := range spec.Forms {
		for _, o := range f.Operands {
			if l := o.Slots[0].Lookup; l != nil && len(l.Bits) == 1 && l.Tests == nil && len(l.Table) > len(table) && o.Shape() == "SR" {
				table = l.Table
			}
		}
	}
	return table
}

// spans names the marked architectures briefly: "all", or "sm_70 to sm_89, sm_120".
func (s *Site) spans(has []bool) string {
	if !slices.Contains(has, false) {
		return "all"
	}
	var spans []string
	for i, a := range s.archs {
		first, last := i == 0 || !has[i-1], i+1 == len(has) || !has[i+1]
		if has[i] && first {
			spans = append(spans, a.Name())
		} else if has[i] && last {
			spans[len(spans)-1] += " to " + a.Name()
		}
	}
	return strings.Join(spans, ", ")
}

package workbench

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/source"
	"github.com/sassatlas/sassatlas/internal/viewer/widget"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A row is a line of the listing.
type row struct {
	Line     int
	Addr     uint64
	Word     isa.Word
	HasWord  bool
	Text     string
	Valid    bool
	Selected bool
	Problems []problem
}

// A problem is shown under its line, which is cut at its column.
type problem struct {
	source.Problem
	Before, After string
}

type detail struct {
	*describe.Explanation
	Arch, Page, Title string
	Exact             string
}

func (b *Bench) inspect(r Request) (Response, error) {
	book, err := b.book(r.Arch)
	if err != nil {
		return Response{}, err
	}
	response := Response{Text: r.Text}
	statements := source.Rows(book.Arch, r.Text)
	if len(statements) == 0 {
		return response, nil
	}
	if r.Word != "" {
		old := statements[selected(statements, r.Line)]
		if response.Text, err = replace(book, r.Text, old, r.Word); err != nil {
			return Response{}, err
		}
		if statements, r.Line = source.Rows(book.Arch, response.Text), old.Statement.Line; len(statements) == 0 {
			return response, nil // the line stood in a comment that has no end
		}
	}
	current := statements[selected(statements, r.Line)]
	response.Line = current.Statement.Line

	if len(statements) > 1 || current.Problems != nil {
		if response.Listing, err = render("listing", rows(book, response.Text, statements, current.Statement.Line)); err != nil {
			return Response{}, err
		}
	}
	if current.HasBits {
		d := detail{Explanation: book.Explain(current.Bits, current.Address), Arch: book.Name()}
		if d.Form != nil {
			d.Page, d.Title = widget.Page(d.Arch, d.Mnemonic)+"#"+d.Form.Anchor, describe.Summarize(d.Mnemonic).Title
		}
		if d.Faults == nil {
			d.Exact, response.Page = sass.FormatExact(d.Inst)+" ;", d.Page
		}
		response.Detail, err = render("detail", d)
	}
	return response, err
}

// selected returns the index of the statement that reaches a line, or else of the next one, or else of the last.
func selected(statements []source.Row, line int) int {
	if at := slices.IndexFunc(statements, func(s source.Row) bool { return s.LastLine >= line }); at >= 0 {
		return at
	}
	return len(statements) - 1
}

func rows(book *describe.Book, text string, statements []source.Row, current int) []row {
	lines := strings.Split(text, "\n")
	all := make([]row, len(statements))
	for i, s := range statements {
		inst, err := sass.Decode(book.Arch, s.Bits, s.Address)
		all[i] = row{Line: s.Statement.Line, Addr: s.Address, Word: s.Bits, HasWord: s.HasBits, Text: sass.Format(inst), Valid: err == nil, Selected: s.Statement.Line == current}
		for _, p := range s.Problems {
			line := lines[min(max(p.Line, 1), len(lines))-1]
			cut := min(max(p.Column-1, 0), len(line))
			all[i].Problems = append(all[i].Problems, problem{p, strings.TrimLeft(line[:cut], " \t"), line[cut:]})
		}
	}
	return all
}

// replace rewrites a statement as another word, in hex if it was in hex. It keeps what stands before it on its line.
func replace(book *describe.Book, text string, s source.Row, hex string) (string, error) {
	word, ok := source.ParseWord(hex)
	if !ok {
		return "", fmt.Errorf("%q is not a word", hex)
	}
	lines, line := strings.Split(text, "\n"), word.String()
	if !s.IsCode() || s.LastLine > len(lines) {
		return "", fmt.Errorf("line %d holds no instruction", s.Statement.Line)
	}
	if s.Kind == source.Instruction || s.Hex == source.Inst {
		before := s.Text[:s.Start()]
		line = before + source.Write(book.Arch, word, s.Address, s.HasAddr && !strings.Contains(before, "/*"))
	}
	return strings.Join(slices.Replace(lines, s.Statement.Line-1, s.LastLine, line), "\n"), nil
}

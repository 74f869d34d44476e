package workbench

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/asm"
	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/viewer/widget"
	"github.com/sassatlas/sassatlas/sass"
)

// A row is a line of the listing.
type row struct {
	describe.Statement
	Text     string
	Valid    bool
	Selected bool
	Problems []problem
}

// A problem is shown under its line, which is cut at its column.
type problem struct {
	asm.Problem
	Before, After string
	Warning       bool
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
	statements := book.Read(r.Text)
	if len(statements) == 0 {
		return response, nil
	}
	if r.Word != "" {
		old := statements[selected(statements, r.Line)]
		if response.Text, err = replace(book, r.Text, old, r.Word); err != nil {
			return Response{}, err
		}
		if statements, r.Line = book.Read(response.Text), old.Line; len(statements) == 0 {
			return response, nil // the line stood in a comment that has no end
		}
	}
	current := statements[selected(statements, r.Line)]
	response.Line = current.Line

	if len(statements) > 1 || current.Errors != nil || current.Warnings != nil {
		if response.Listing, err = render("listing", rows(book, response.Text, statements, current.Line)); err != nil {
			return Response{}, err
		}
	}
	if current.HasWord {
		d := detail{Explanation: book.Explain(current.Word, current.Addr), Arch: book.Name()}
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
func selected(statements []describe.Statement, line int) int {
	if at := slices.IndexFunc(statements, func(s describe.Statement) bool { return s.LastLine >= line }); at >= 0 {
		return at
	}
	return len(statements) - 1
}

func rows(book *describe.Book, text string, statements []describe.Statement, current int) []row {
	lines := strings.Split(text, "\n")
	all := make([]row, len(statements))
	for i, s := range statements {
		inst, err := sass.Decode(book.Arch, s.Word, s.Addr)
		all[i] = row{Statement: s, Text: sass.Format(inst), Valid: err == nil, Selected: s.Line == current}
		for n, p := range slices.Concat(s.Errors, s.Warnings) {
			line := lines[s.Line-1]
			cut := min(max(p.Column-1, 0), len(line))
			all[i].Problems = append(all[i].Problems, problem{p, strings.TrimLeft(line[:cut], " \t"), line[cut:], n >= len(s.Errors)})
		}
	}
	return all
}

var labels = regexp.MustCompile(`^\s*(?:[\w.$]+:\s*)*`)

// replace rewrites a statement as another word, in hex if it was in hex. It keeps the line's labels.
func replace(book *describe.Book, text string, s describe.Statement, hex string) (string, error) {
	words := book.Read(hex)
	if len(words) != 1 || !words[0].Hex || words[0].Errors != nil {
		return "", fmt.Errorf("%q is not a word", hex)
	}
	lines, line := strings.Split(text, "\n"), words[0].Word.String()
	if old := lines[s.Line-1]; !s.Hex {
		line = labels.FindString(old) + book.Source(words[0].Word, s.Addr, s.Addressed)
	}
	return strings.Join(slices.Replace(lines, s.Line-1, s.LastLine, line), "\n"), nil
}

package workbench

import (
	"bytes"
	"fmt"
	"html/template"
	"net/url"
	"strings"

	"github.com/sassatlas/sassatlas/internal/listing"
	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/source"
	"github.com/sassatlas/sassatlas/internal/viewer/widget"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// maxInstructions bounds the lines of a function that a browser is given.
const maxInstructions = 20000

// A Function is one that a file holds.
type Function struct {
	Entry        int    `json:"entry"`
	Arch         string `json:"arch"`
	Name         string `json:"name"` // mangled
	Title        string `json:"title"`
	Instructions int    `json:"instructions"`
}

func (b *Bench) openFile(file []byte) (*program.Binary, error) {
	return program.Open(bytes.NewReader(file), int64(len(file)), func(arch string) (*sass.Arch, error) {
		book, err := b.book(arch)
		if err != nil {
			return nil, err
		}
		return book.Arch, nil
	})
}

func (b *Bench) contents(file []byte) (Response, error) {
	binary, err := b.openFile(file)
	if err != nil {
		return Response{}, err
	}
	var response Response
	for c, err := range binary.Contents(program.Selection{}) {
		if err != nil {
			return Response{}, err
		}
		if c.Skipped != "" {
			response.Skipped = append(response.Skipped, c.Entry.Name()+": "+c.Skipped)
		}
		for _, f := range c.Functions {
			response.Functions = append(response.Functions, Function{c.Entry.Index, c.Entry.Arch.String(), f.Name, program.Demangle(f.Name), f.Instructions})
		}
	}
	return response, nil
}

// A codeLine is an instruction of a function, with its text cut around the mnemonic and its modifiers.
type codeLine struct {
	Inst                  sass.Inst
	Addr                  uint64
	Word                  isa.Word
	Labels                []string // that stand before it
	Guard, Name, Operands string
	Page                  string
	Workbench             template.URL
}

func (b *Bench) function(r Request, file []byte) (Response, error) {
	book, err := b.book(r.Arch)
	if err != nil {
		return Response{}, err
	}
	binary, err := b.openFile(file)
	if err != nil {
		return Response{}, err
	}
	f, err := binary.Function(r.Entry, r.Function)
	if err != nil {
		return Response{}, err
	}
	var view struct {
		Lines []codeLine
		Cut   string
	}
	lines := f.Code
	if len(lines) > maxInstructions {
		view.Cut = fmt.Sprintf("These are the first %s of %s; sassatlas disasm lists them all.",
			describe.Thousands(maxInstructions), describe.Count(len(lines), "instruction"))
		lines = lines[:maxInstructions]
	}
	for i := range lines {
		view.Lines = append(view.Lines, newCodeLine(book, f, i))
	}
	html, err := render("function", view)
	return Response{Listing: html}, err
}

func newCodeLine(book *describe.Book, function *program.Function, i int) codeLine {
	in := &function.Code[i]
	line := codeLine{Inst: in.Inst, Addr: function.Addr(i), Word: in.Word(), Operands: listing.Text(in)}
	state := url.Values{"arch": {book.Name()}, "text": {source.Write(book.Arch, line.Word, line.Addr, true)}}
	line.Workbench = template.URL("#" + state.Encode())
	if label := function.LabelAt(i); label != nil {
		line.Labels = []string{label.Name}
	}
	if f := in.Form(); f != nil {
		guard, rest, _ := strings.Cut(line.Operands, f.Mnemonic)
		modifiers, operands, _ := strings.Cut(rest, " ")
		line.Guard, line.Name, line.Operands = guard, f.Mnemonic+modifiers, " "+operands
		line.Page = widget.Page(book.Name(), f.Mnemonic) + "#" + book.Anchor(f)
	}
	return line
}

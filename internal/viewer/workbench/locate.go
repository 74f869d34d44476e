package workbench

import (
	"errors"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/viewer/widget"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// locate finds the variant of the text's first instruction: on the requested architecture, or else on the newest
// where it is valid.
func (b *Bench) locate(r Request) (Response, error) {
	archs := append(slices.Clone(b.archs), r.Arch)
	var first error
	for _, arch := range slices.Backward(archs) {
		book, err := b.book(arch)
		if err != nil {
			return Response{}, err
		}
		form, err := firstForm(book, r.Text)
		if err == nil {
			return Response{Page: widget.Page(book.Name(), form.Mnemonic) + "#" + book.Anchor(form)}, nil
		}
		if first == nil {
			first = err
		}
	}
	return Response{}, first
}

func firstForm(book *describe.Book, text string) (*isa.Form, error) {
	statements := book.Read(text)
	if len(statements) == 0 {
		return nil, errors.New("the text has no instruction")
	}
	s := statements[0]
	if !s.HasWord {
		// A line that hides a register does not assemble, but any register will do to find its form.
		line, _, _ := strings.Cut(strings.Split(text, "\n")[s.Line-1], ";")
		for _, note := range hiddenNotes(book) {
			if inst, _ := sass.Parse(book.Arch, line+" "+note, 0); inst.Form() != nil {
				return inst.Form(), nil
			}
		}
		return nil, errors.New(s.Errors[0].Cause)
	}
	inst, err := sass.Decode(book.Arch, s.Word, 0)
	return inst.Form(), err
}

// hiddenNotes returns a note such as "{desc=UR0}" for each kind of register that a text may hide.
func hiddenNotes(book *describe.Book) []string {
	var notes []string
	for _, f := range book.Arch.Spec().Forms {
		if f.Compiled != nil {
			for _, h := range f.Compiled.Hidden {
				notes = append(notes, "{"+h.Name+"="+h.File+"0}")
			}
		}
	}
	slices.Sort(notes)
	return slices.Compact(notes)
}

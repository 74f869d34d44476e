// Package listing prints the functions of a binary, as text or as JSON Lines. docs/binaries.md describes both.
package listing

import (
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"sync"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/parallel"
	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/internal/source"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// Write disassembles the selected functions in the order of the file. An entry that cannot be read is named
// and passed over. After an error, w holds the entries before the faulty one.
func Write(ctx context.Context, w io.Writer, b *program.Binary, s program.Selection, style Style) error {
	return writeTexts(w, program.Walk(ctx, b, s, func(batch *program.Batch) *[]byte {
		text, u := takeText(), batch.Unit
		unwanted := len(u.Selected) == 0 && len(s.Functions) > 0 && (u.Skipped == "" || u.Entry.Kind != cubin.KindCubin)
		if !unwanted {
			*text = style.appendBatch(*text, batch)
		}
		return text
	}))
}

// WriteWords disassembles raw words, the first at address 0, a line for each and with no labels.
func WriteWords(ctx context.Context, w io.Writer, arch *sass.Arch, code []byte, style Style) error {
	if len(code)%isa.WordSize != 0 {
		return fmt.Errorf("its length, %d bytes, is no multiple of %d", len(code), isa.WordSize)
	}
	starts := func(yield func(int) bool) {
		for start := 0; start < len(code) && yield(start); {
			start += program.BatchSize
		}
	}
	loaders := sync.Pool{New: func() any { return new(program.Loader) }}
	format := func(start int) *[]byte {
		text, loader := takeText(), loaders.Get().(*program.Loader)
		defer loaders.Put(loader)
		f := loader.Words(arch, code[start:min(start+program.BatchSize, len(code))], uint64(start))
		if style.JSON {
			*text = appendInstructions(*text, f, record{Arch: arch.Spec().Arch})
		} else {
			*text = style.AppendCode(*text, f)
		}
		return text
	}
	return writeTexts(w, func(yield func(*[]byte, error) bool) {
		for text := range parallel.Map(starts, func(int) int { return textSize }, format) {
			if !yield(text, ctx.Err()) {
				return
			}
		}
	})
}

// textSize is about the length of a batch's text.
const textSize = 4 * program.BatchSize

var texts = sync.Pool{New: func() any { return new([]byte) }}

func takeText() *[]byte {
	text := texts.Get().(*[]byte)
	*text = (*text)[:0]
	return text
}

func writeTexts(w io.Writer, all iter.Seq2[*[]byte, error]) error {
	for text, err := range all {
		if err != nil {
			return err
		}
		if _, err := w.Write(*text); err != nil {
			return err
		}
		texts.Put(text)
	}
	return nil
}

func (s *Style) appendBatch(dst []byte, b *program.Batch) []byte {
	dst = slices.Grow(dst, textSize)
	if s.JSON {
		return appendBatchJSON(dst, b)
	}
	if b.First {
		dst = s.appendUnitHeading(dst, b.Unit)
	}
	for _, f := range b.Functions() {
		dst = append(s.AppendCode(s.AppendHeading(dst, f), f), '\n')
	}
	return dst
}

func (s *Style) appendUnitHeading(dst []byte, u *program.Unit) []byte {
	member := ""
	if u.Entry.Member != "" {
		member = " in " + program.Printable(u.Entry.Member)
	}
	if u.Skipped != "" {
		return append(s.Paint(dst, QuietColor, "// "+u.Entry.Name()+member+" is skipped: "+u.Skipped), "\n\n"...)
	}
	heading := source.CubinDirective + " " + u.Entry.Name()
	if s.Exact {
		heading += " " + u.Checksum()
	}
	dst = s.Paint(dst, HeadingColor, heading)
	if member != "" {
		dst = s.Paint(dst, QuietColor, " //"+member)
	}
	return append(dst, "\n\n"...)
}

// AppendHeading appends the lines that name a stored function and its resources.
func (s *Style) AppendHeading(dst []byte, f *program.Function) []byte {
	dst = s.Paint(dst, HeadingColor, source.FunctionDirective+" "+program.QuotedName(f.Name))
	dst = s.Start(append(dst, '\n'), QuietColor)
	if s.Demangle {
		if name := program.Demangle(f.Name); name != f.Name {
			dst = fmt.Appendf(dst, "// %s\n", program.Printable(name))
		}
	}
	return append(s.End(appendResources(append(dst, "// "...), program.Summarize(f.Stored))), '\n')
}

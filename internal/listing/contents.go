package listing

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/isa"
)

// A Content is one entry of a file with the selected functions in it.
type Content struct {
	Entry     *cubin.Entry
	Skipped   string // why it cannot be read, if so
	Functions []Summary
}

// A Summary describes a function without its code.
type Summary struct {
	Name         string `json:"function"` // mangled
	Kernel       bool   `json:"kernel"`
	Registers    int    `json:"registers,omitempty"` // 0 if the cubin does not say
	SharedMemory int64  `json:"sharedMemory"`
	Instructions int    `json:"instructions"`
}

func (f *function) summary() Summary {
	return Summary{f.Name, f.Kernel, f.Registers, f.SharedMemory, len(f.Code) / isa.WordSize}
}

func (s Summary) appendResources(dst []byte) []byte {
	if s.Kernel {
		dst = append(dst, "kernel"...)
	} else {
		dst = append(dst, "device function"...)
	}
	if s.Registers > 0 {
		dst = fmt.Appendf(dst, ", %d registers", s.Registers)
	}
	if s.Kernel || s.SharedMemory > 0 {
		dst = fmt.Appendf(dst, ", %d bytes of shared memory", s.SharedMemory)
	}
	return dst
}

// Contents yields the selected entries in order, and stops after an error. It loads no spec.
func (b *Binary) Contents(s Selection) iter.Seq2[Content, error] {
	return func(yield func(Content, error) bool) {
		for u := range b.units(context.Background(), s, namesOnly) {
			if errors.Is(u.err, errUnreadable) && len(s.Functions) == 0 {
				return // the entries have said why
			}
			c := Content{Entry: u.entry, Skipped: u.skipped}
			for _, f := range u.functions {
				c.Functions = append(c.Functions, f.summary())
			}
			if u.release(); !yield(c, u.err) {
				return
			}
		}
	}
}

// WriteContents lists the selected entries and their functions, without code.
func (b *Binary) WriteContents(ctx context.Context, w io.Writer, s Selection, style Style) error {
	var text []byte
	for c, err := range b.Contents(s) {
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		if len(c.Functions) == 0 && len(s.Functions) > 0 {
			continue
		}
		if style.JSON {
			text = c.appendJSON(text[:0])
		} else {
			text = c.appendText(text[:0], &style)
		}
		if _, err := w.Write(text); err != nil {
			return err
		}
	}
	return nil
}

func (c Content) appendText(dst []byte, style *Style) []byte {
	e := c.Entry
	dst = fmt.Appendf(style.paint(dst, headingColor, e.Name()), ": %d bytes", e.Size)
	if e.Compression != cubin.Plain {
		dst = fmt.Appendf(dst, ", %d as %s", e.StoredSize, e.Compression)
	}
	if e.Member != "" {
		dst = append(dst, ", in "+printable(e.Member)...)
	}
	if c.Skipped != "" {
		dst = append(dst, ", skipped: "+c.Skipped...)
	}
	for _, f := range c.Functions {
		name := quotedName(f.Name)
		if style.Demangle {
			name = printable(Demangle(f.Name))
		}
		dst = append(style.start(append(dst, "\n"+indent+name...), quietColor), " // "...)
		dst = style.end(fmt.Appendf(f.appendResources(dst), ", %d instructions", f.Instructions))
	}
	return append(dst, '\n')
}

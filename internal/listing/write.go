package listing

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"iter"
	"sync"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// The directives of a listing.
const (
	cubinDirective    = ".cubin"
	functionDirective = ".function"
	checksumPrefix    = "sha256="
)

// Write disassembles the selected functions in the order of the file. An entry that cannot be read is named
// and passed over. After an error, w holds the entries before the faulty one.
func (b *Binary) Write(ctx context.Context, w io.Writer, s Selection, style Style) error {
	return writeBatches(ctx, w, &style, func(yield func(*batch) bool) {
		for u := range b.units(ctx, s, withCode) {
			if u.err == nil && len(u.functions) == 0 && len(s.Functions) > 0 && (u.skipped == "" || u.entry.Kind != cubin.KindCubin) {
				u.release()
			} else if !u.split(yield) {
				return
			}
		}
	})
}

// WriteWords disassembles raw words, the first at address 0, a line for each and with no labels.
func WriteWords(ctx context.Context, w io.Writer, arch *sass.Arch, code []byte, style Style) error {
	if len(code)%isa.WordSize != 0 {
		return fmt.Errorf("its length, %d bytes, is no multiple of %d", len(code), isa.WordSize)
	}
	u := &unit{functions: []*function{{Function: &cubin.Function{Code: code}, codec: &codec{arch: arch}}}}
	return writeBatches(ctx, w, &style, func(yield func(*batch) bool) { u.split(yield) })
}

// batchSize is the bytes of code in a batch: many enough to be worth a goroutine and a write, and few enough
// for the text to stay in a core's cache.
const batchSize = 4096 * isa.WordSize

// A batch is a part of a unit that one core turns into text.
type batch struct {
	unit        *unit
	first, last bool
	spans       []span
	text        *[]byte
}

// A span is the code of a function from one offset up to another.
type span struct {
	*function
	from, to int
}

func (u *unit) split(yield func(*batch) bool) bool {
	next, room := &batch{unit: u, first: true}, batchSize
	for _, f := range u.functions {
		for from, more := 0, u.err == nil; more; more = from < len(f.Code) {
			if room <= 0 {
				if !yield(next) {
					return false
				}
				next, room = &batch{unit: u}, batchSize
			}
			to := min(from+room, len(f.Code))
			next.spans = append(next.spans, span{f, from, to})
			from, room = to, room-max(to-from, isa.WordSize)
		}
	}
	next.last = true
	return yield(next)
}

var texts = sync.Pool{New: func() any {
	text := make([]byte, 0, 4*batchSize)
	return &text
}}

func writeBatches(ctx context.Context, w io.Writer, style *Style, batches iter.Seq[*batch]) error {
	// A batch stands for its text; the first also answers for its unit's code.
	size := func(b *batch) int {
		if b.first {
			return 4*batchSize + min(len(b.unit.data), aheadBytes/2)
		}
		return 4 * batchSize
	}
	format := func(b *batch) *batch {
		b.text = texts.Get().(*[]byte)
		*b.text = b.appendTo((*b.text)[:0], style)
		return b
	}
	for b := range ordered(batches, size, format) {
		if b.unit.err != nil {
			return b.unit.err
		}
		if _, err := w.Write(*b.text); err != nil {
			return err
		}
		if texts.Put(b.text); b.last {
			b.unit.release()
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (b *batch) appendTo(dst []byte, style *Style) []byte {
	switch {
	case b.unit.err != nil:
		return dst
	case style.JSON:
		return b.appendJSON(dst)
	case b.first && b.unit.entry != nil:
		dst = b.unit.appendHeading(dst, style)
	}
	for _, s := range b.spans {
		if s.from == 0 && s.entry != nil {
			dst = s.appendHeading(dst, style)
		}
		dst = s.appendLines(dst, s.from, s.to, style)
		if s.to == len(s.Code) && s.entry != nil {
			dst = append(dst, '\n')
		}
	}
	return dst
}

func (u *unit) appendHeading(dst []byte, style *Style) []byte {
	member := ""
	if u.entry.Member != "" {
		member = " in " + printable(u.entry.Member)
	}
	if u.skipped != "" {
		return append(style.paint(dst, quietColor, "// "+u.entry.Name()+member+" is skipped: "+u.skipped), "\n\n"...)
	}
	heading := cubinDirective + " " + u.entry.Name()
	if style.Exact {
		heading += " " + u.checksum()
	}
	dst = style.paint(dst, headingColor, heading)
	if member != "" {
		dst = style.paint(dst, quietColor, " //"+member)
	}
	return append(dst, "\n\n"...)
}

// checksum ties a listing to the cubin that it was made from. It is the start of what sha256sum prints.
func (u *unit) checksum() string {
	sum := sha256.Sum256(u.data)
	return checksumPrefix + hex.EncodeToString(sum[:8])
}

func (f *function) appendHeading(dst []byte, style *Style) []byte {
	dst = style.paint(dst, headingColor, functionDirective+" "+quotedName(f.Name))
	dst = style.start(append(dst, '\n'), quietColor)
	if style.Demangle {
		if name := Demangle(f.Name); name != f.Name {
			dst = fmt.Appendf(dst, "// %s\n", printable(name))
		}
	}
	return append(style.end(f.summary().appendResources(append(dst, "// "...))), '\n')
}

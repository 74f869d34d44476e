// Package listing works on whole functions in real binaries: it lists, patches, compares and counts their
// instructions. It needs no operating system, so it also runs in a browser. docs/binaries.md describes its formats.
package listing

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math/bits"
	"slices"
	"sync"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
	"github.com/sassatlas/sassatlas/specs"
)

// A Binary is a file with GPU code in it. It is safe for concurrent use.
type Binary struct {
	file   *cubin.File
	open   func(arch string) (*sass.Arch, error)
	codecs sync.Map // by encoding name: func() (*codec, error)
}

// Open reads the headers of a cubin, fat binary, object, archive, library or program. Later calls go on using r,
// and call open once for each encoding that they need, from any goroutine.
func Open(r io.ReaderAt, size int64, open func(arch string) (*sass.Arch, error)) (*Binary, error) {
	file, err := cubin.NewFile(r, size)
	if err != nil {
		return nil, err
	}
	return &Binary{file: file, open: open}, nil
}

// A codec is an architecture with a quick way to find its branches.
type codec struct {
	arch     *sass.Arch
	branches [isa.Opcodes]bool // whether a form of the opcode has a relative address
}

func newCodec(arch *sass.Arch) *codec {
	c := &codec{arch: arch}
	for _, f := range arch.Spec().Forms {
		if slot, _ := relativeSlot(f); slot != nil {
			c.branches[f.Opcode()] = true
		}
	}
	return c
}

var errNoSpec = errors.New("there is no spec")

func (b *Binary) codec(arch cubin.Arch) (*codec, error) {
	name, err := specs.Canonical(arch.String())
	if err != nil {
		return nil, fmt.Errorf("%w for %s", errNoSpec, arch)
	}
	load, _ := b.codecs.LoadOrStore(name, sync.OnceValues(func() (*codec, error) {
		opened, err := b.open(name)
		if err == nil {
			return newCodec(opened), nil
		}
		if _, unknown := specs.Resolve(name); unknown != nil || errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%w for %s", errNoSpec, name)
		}
		return nil, err
	}))
	return load.(func() (*codec, error))()
}

// A unit is one entry in memory, with the functions that were asked for.
type unit struct {
	entry     *cubin.Entry
	skipped   string // why it cannot be read, if so
	data      []byte
	cubin     *cubin.Cubin
	functions []*function
	err       error
}

// A depth says how much of an entry a job needs.
type depth bool

const (
	namesOnly depth = false
	withCode  depth = true // the spec and the labels too
)

func (b *Binary) load(e *cubin.Entry, wanted func(name string) bool, d depth) *unit {
	u := &unit{entry: e, skipped: e.SkipReason()}
	if u.skipped != "" {
		return u
	}
	if u.data, u.err = e.Unpack(takeBuffer(e)); u.err != nil {
		return u
	}
	if u.cubin, u.err = cubin.Parse(u.data); u.err != nil {
		u.err = fmt.Errorf("entry %s at %#x: %w", e.Name(), e.Offset, u.err)
		return u
	}
	for i := range u.cubin.Functions {
		if f := &u.cubin.Functions[i]; wanted(f.Name) {
			u.functions = append(u.functions, &function{Function: f, entry: e, index: i})
		}
	}
	if d == namesOnly || len(u.functions) == 0 {
		return u
	}
	c, err := b.codec(e.Arch)
	if errors.Is(err, errNoSpec) {
		u.skipped, u.functions, err = err.Error(), nil, nil
	}
	if u.err = err; err != nil {
		return u
	}
	for _, f := range u.functions {
		f.codec = c
		f.findLabels()
	}
	return u
}

func everyFunction(string) bool { return true }

// units yields the selected entries in order, reading ahead on all cores. A unit with an error is the last;
// one is added if the selection holds no function that can be read.
func (b *Binary) units(ctx context.Context, s Selection, d depth) iter.Seq[*unit] {
	return func(yield func(*unit) bool) {
		entries, err := s.entries(b.file)
		if err != nil {
			yield(&unit{err: err})
			return
		}
		wanted := s.matcher()
		var missed miss
		size := func(e *cubin.Entry) int { return int(e.Size) }
		for u := range ordered(slices.Values(entries), size, func(e *cubin.Entry) *unit { return b.load(e, wanted, d) }) {
			if u.err == nil {
				u.err = ctx.Err()
			}
			missed.note(u)
			if failed := u.err != nil; !yield(u) || failed {
				return
			}
		}
		if err := missed.explain(s); err != nil {
			yield(&unit{err: err})
		}
	}
}

// Buffers are kept by the power of two that they hold, so that a small cubin never ties up a large one's memory.
// Fresh memory would cost as much in page faults as unpacking does.
var buffers [24]sync.Pool

func takeBuffer(e *cubin.Entry) []byte {
	const spare = 1 << 10 // Unpack works in the same buffer
	class := bits.Len64(uint64(e.Size + e.StoredSize + spare))
	if class >= len(buffers) {
		return nil
	}
	if buffer, ok := buffers[class].Get().(*[]byte); ok {
		return *buffer
	}
	return make([]byte, 1<<class)
}

// release gives up the unit's memory. Its functions' names stay good, but not their code.
func (u *unit) release() {
	if class := bits.Len(uint(cap(u.data))) - 1; class >= 0 && class < len(buffers) {
		buffer := u.data
		buffers[class].Put(&buffer)
	}
	u.data = nil
}

func (u *unit) size() int { return len(u.data) }

// warnIfSkipped speaks of machine code only: PTX beside it is no loss to a count or a comparison.
func (u *unit) warnIfSkipped(warn func(string)) {
	if u.skipped != "" && u.entry.Kind == cubin.KindCubin && warn != nil {
		warn(u.entry.Name() + " is skipped: " + u.skipped)
	}
}

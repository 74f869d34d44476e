// Package library reads the compiled code of one encoding out of NVIDIA's libraries, or any other binary.
package library

import (
	"context"
	"fmt"
	"io"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/specs"
)

// A Library is a file of compiled code.
type Library struct {
	Name string
	File *cubin.File
}

// New lists the code in a cubin, fat binary, object, archive or shared library.
func New(name string, r io.ReaderAt, size int64) (Library, error) {
	file, err := cubin.NewFile(r, size)
	if err != nil {
		return Library{}, fmt.Errorf("%s: %w", name, err)
	}
	return Library{name, file}, nil
}

// EachCubin visits the cubins of an encoding, such as those for sm_86 and sm_87 under "sm_86", in the order of the
// file. A cubin's code is good only until visit returns.
func (l Library) EachCubin(ctx context.Context, encoding string, visit func(*cubin.Cubin)) error {
	return l.EachFile(ctx, encoding, func(data []byte) error {
		parsed, err := cubin.Parse(data)
		if err == nil {
			visit(parsed)
		}
		return err
	})
}

// EachFile is like [Library.EachCubin], but gives each cubin's bytes, and stops at an error of visit.
func (l Library) EachFile(ctx context.Context, encoding string, visit func(data []byte) error) error {
	var data []byte
	for i := range l.File.Entries {
		entry := &l.File.Entries[i]
		if name, _ := specs.Canonical(entry.Arch.String()); name != encoding || entry.SkipReason() != "" {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		var err error
		data, err = entry.Unpack(data)
		if err == nil {
			err = visit(data)
		}
		if err != nil {
			return fmt.Errorf("%s: %s: %w", l.Name, entry.Name(), err)
		}
	}
	return nil
}

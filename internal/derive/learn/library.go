package learn

import (
	"context"
	"fmt"
	"io"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/specs"
)

// A Library is a file of compiled code to learn from.
type Library struct {
	Name string
	File *cubin.File
}

// NewLibrary lists the code in a cubin, fat binary, object, archive or shared library.
func NewLibrary(name string, r io.ReaderAt, size int64) (Library, error) {
	file, err := cubin.NewFile(r, size)
	if err != nil {
		return Library{}, fmt.Errorf("%s: %w", name, err)
	}
	return Library{name, file}, nil
}

// addLibrary takes in the library's cubins that are encoded as the corpus's architecture is.
func (c *corpus) addLibrary(ctx context.Context, l Library) error {
	var data []byte
	for i := range l.File.Entries {
		entry := &l.File.Entries[i]
		if encoding, _ := specs.Canonical(entry.Arch.String()); entry.SkipReason() != "" || encoding != c.arch.Spec().Arch {
			continue
		}
		err := ctx.Err()
		if err == nil {
			data, err = entry.Unpack(data)
		}
		if err == nil {
			err = c.addCubin(data)
		}
		if err != nil {
			return fmt.Errorf("%s: %s: %w", l.Name, entry.Name(), err)
		}
	}
	return nil
}

func (c *corpus) addCubin(data []byte) error {
	parsed, err := cubin.Parse(data)
	if err != nil {
		return err
	}
	for _, f := range parsed.Functions {
		c.addCode(f.Code, true)
	}
	return nil
}

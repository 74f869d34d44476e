// Package codediff compares the functions of two binaries.
package codediff

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/listing"
	"github.com/sassatlas/sassatlas/internal/parallel"
	"github.com/sassatlas/sassatlas/internal/program"
)

// Options are the choices that Diff offers.
type Options struct {
	OldName, NewName string // of the two files, for errors
	IgnoreScheduling bool   // the scheduling fields and .reuse
	Brief            bool   // a line for each function, and no instructions
	Color, Demangle  bool
	Warn             func(cause string) // hears of cubins that are skipped
}

// A Tally counts functions by what became of them.
type Tally struct{ Same, Changed, Added, Removed int }

// Differs reports whether the two files differ.
func (t Tally) Differs() bool { return t.Changed+t.Added+t.Removed > 0 }

// A version is what is kept of a function between reading a file and comparing it.
type version struct {
	program.Summary
	entry  *cubin.Entry
	index  int
	digest [sha256.Size]byte // of its rows
}

// A change is a function that differs. One of the versions is nil if it was added or removed.
type change struct{ old, new *version }

// Diff writes how the selected functions differ between two files, and nothing if they do not. Functions are paired
// by architecture and name, or by name alone if each file has one architecture.
func Diff(ctx context.Context, w io.Writer, old, new *program.Binary, s program.Selection, options Options) (Tally, error) {
	olds, oldErr := versions(ctx, old, s, options.OldName, &options)
	news, newErr := versions(ctx, new, s, options.NewName, &options)
	// What only one file has was added or removed.
	if oldErr != nil && (newErr != nil || !errors.Is(oldErr, program.ErrNoMatch)) {
		return Tally{}, oldErr
	}
	if newErr != nil && !errors.Is(newErr, program.ErrNoMatch) {
		return Tally{}, newErr
	}
	changes, tally := pair(olds, news)
	type report struct {
		text []byte
		err  error
	}
	oldReader, newReader := rereader{binary: old}, rereader{binary: new}
	type job struct {
		change
		oldCode, newCode *program.Function
		err              error
	}
	jobs := func(yield func(job) bool) {
		for _, c := range changes {
			j := job{change: c}
			if c.old != nil && c.new != nil && !options.Brief {
				var oldErr, newErr error
				j.oldCode, oldErr = oldReader.function(c.old)
				j.newCode, newErr = newReader.function(c.new)
				j.err = cmp.Or(oldErr, newErr)
			}
			if !yield(j) {
				return
			}
		}
	}
	size := func(j job) int { return 256 * cmp.Or(j.new, j.old).Instructions }
	for r := range parallel.Map(jobs, size, func(j job) report {
		text := j.appendHeading(nil, &options)
		if j.err == nil && j.oldCode != nil {
			text = appendHunks(text, j.oldCode, j.newCode, &options)
		}
		return report{text, j.err}
	}) {
		if err := cmp.Or(r.err, ctx.Err()); err != nil {
			return tally, err
		}
		if _, err := w.Write(r.text); err != nil {
			return tally, err
		}
	}
	return tally, nil
}

func versions(ctx context.Context, b *program.Binary, s program.Selection, name string, options *Options) ([]*version, error) {
	type digested struct {
		unit     *program.Unit
		versions []*version
	}
	work := func(batch *program.Batch) digested {
		d := digested{unit: batch.Unit}
		for index, f := range batch.Functions() {
			sum := digest(rows(f, options.IgnoreScheduling))
			d.versions = append(d.versions, &version{program.Summarize(f.Stored), d.unit.Entry, index, sum})
		}
		return d
	}
	var all []*version
	for d, err := range program.Walk(ctx, b, s, work) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if options.Warn != nil {
			d.unit.WarnIfSkipped(func(cause string) { options.Warn(name + ": " + cause) })
		}
		all = append(all, d.versions...)
	}
	return all, nil
}

// pair returns the changes in the order of the new file, and then the functions that it lacks.
// Of several functions with one name, those that are equal are paired first, and the rest in order.
func pair(olds, news []*version) (changes []change, tally Tally) {
	type key struct {
		arch   cubin.Arch
		name   string
		same   program.Summary
		digest [sha256.Size]byte
	}
	byArch := !oneArch(olds) || !oneArch(news)
	partner, taken := map[*version]*version{}, map[*version]bool{}
	match := func(equal bool) {
		keyOf := func(v *version) key {
			k := key{name: v.Name}
			if byArch {
				k.arch = v.entry.Arch
			}
			if equal {
				k.same, k.digest = v.resources(), v.digest
			}
			return k
		}
		waiting := map[key][]*version{}
		for _, v := range olds {
			if !taken[v] {
				waiting[keyOf(v)] = append(waiting[keyOf(v)], v)
			}
		}
		for _, v := range news {
			if queue := waiting[keyOf(v)]; partner[v] == nil && len(queue) > 0 {
				partner[v], taken[queue[0]], waiting[keyOf(v)] = queue[0], true, queue[1:]
			}
		}
	}
	match(true)
	match(false)
	for _, v := range news {
		switch old := partner[v]; {
		case old == nil:
			changes, tally.Added = append(changes, change{nil, v}), tally.Added+1
		case old.digest != v.digest || old.resources() != v.resources():
			changes, tally.Changed = append(changes, change{old, v}), tally.Changed+1
		default:
			tally.Same++
		}
	}
	for _, v := range olds {
		if !taken[v] {
			changes, tally.Removed = append(changes, change{v, nil}), tally.Removed+1
		}
	}
	return changes, tally
}

// resources leaves out the length, which padding may change.
func (v *version) resources() program.Summary {
	s := v.Summary
	s.Instructions = 0
	return s
}

func oneArch(versions []*version) bool {
	return !slices.ContainsFunc(versions, func(v *version) bool { return v.entry.Arch != versions[0].entry.Arch })
}

// A rereader finds functions again, and keeps the latest cubin for the next one.
type rereader struct {
	binary *program.Binary
	unit   *program.Unit
}

func (r *rereader) function(v *version) (*program.Function, error) {
	if r.unit == nil || r.unit.Entry != v.entry {
		r.unit = r.binary.Unit(v.entry, program.EveryFunction)
	}
	if r.unit.Err != nil || v.index >= len(r.unit.Selected) {
		return nil, cmp.Or(r.unit.Err, errors.New("the file changed while it was being read"))
	}
	return r.unit.Function(v.index), nil
}

func (c change) appendHeading(dst []byte, options *Options) []byte {
	v, verb := c.new, "changed"
	if c.new == nil {
		v, verb = c.old, "removed"
	} else if c.old == nil {
		verb = "added"
	}
	name, arch := program.QuotedName(v.Name), v.entry.Arch.String()
	if options.Demangle {
		name = program.Printable(program.Demangle(v.Name))
	}
	if c.old != nil && c.old.entry.Arch != v.entry.Arch {
		arch = c.old.entry.Arch.String() + " -> " + arch
	}
	style := listing.Style{Color: options.Color}
	dst = style.Paint(dst, listing.HeadingColor, verb+" "+name+" ("+arch+")")
	if c.old == nil || c.new == nil {
		return fmt.Appendf(dst, ": %d instructions\n", v.Instructions)
	}
	separator := ": "
	note := func(old, new any, what string) {
		if old != new {
			dst, separator = fmt.Appendf(dst, "%s%s %v -> %v", separator, what, old, new), ", "
		}
	}
	note(c.old.Instructions, v.Instructions, "instructions")
	note(c.old.Registers, v.Registers, "registers")
	note(c.old.SharedMemory, v.SharedMemory, "shared memory")
	note(c.old.Kernel, v.Kernel, "kernel")
	return append(dst, '\n')
}

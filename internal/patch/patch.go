// Package patch writes an edited listing back into the binary that it was made from.
package patch

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/parallel"
	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/internal/source"
)

// Options are the choices that Patch offers.
type Options struct {
	ListingName string // for errors and warnings
	DropPTX     bool   // see cubin.RepackOptions
	Warn        func(cause string)
}

// A Patched counts what a listing changed.
type Patched struct {
	Functions    int
	Instructions int // places that hold another word than before
}

const maxFaults = 20

// Patch writes the binary to w with the functions of an exact listing in place of its own.
// Every refusal comes before the first write. It reports up to 20 faults at once, a line for each.
func Patch(ctx context.Context, w io.Writer, b *program.Binary, listing io.Reader, options Options) (Patched, error) {
	p := patcher{options: options, changed: map[int]*program.Unit{}, listed: map[[2]int]int{}}
	size := func(s *section) int { return s.size }
	for r := range parallel.Map(sections(b.File, listing), size, func(s *section) revision { return revise(b, s) }) {
		if r.unit != nil && r.unit.Err != nil {
			return Patched{}, r.unit.Err
		}
		p.take(r)
		if ctx.Err() != nil {
			return Patched{}, ctx.Err()
		}
		if r.fault != nil || len(p.faults) > maxFaults {
			break
		}
	}
	if len(p.faults) > maxFaults {
		p.faults = append(p.faults[:maxFaults], fmt.Errorf("%s: too many errors", options.ListingName))
	}
	if len(p.faults) == 0 && len(p.listed) == 0 {
		p.fail(problemf(0, "it has no %s line", source.FunctionDirective))
	}
	if len(p.faults) > 0 {
		return Patched{}, errors.Join(p.faults...)
	}
	cubins := map[int][]byte{}
	for index, u := range p.changed {
		cubins[index] = u.Data
	}
	return p.total, b.File.Repack(w, cubins, cubin.RepackOptions{DropPTX: options.DropPTX})
}

// A revision is a section of a listing, assembled and checked against the cubin as it was.
type revision struct {
	unit  *program.Unit
	edits []*edit
	fault *source.Problem // with the section as a whole
}

func revise(b *program.Binary, s *section) revision {
	if s.fault != nil {
		return revision{fault: s.fault}
	}
	u := b.Unit(s.entry, program.EveryFunction)
	r := revision{unit: u}
	switch {
	case u.Err != nil:
		return r
	case u.Skipped != "":
		r.fault = problemf(s.line, "%s cannot be patched: %s", s.entry.Name(), u.Skipped)
		return r
	case u.Checksum() != s.checksum:
		r.fault = problemf(s.line, "the listing is of another binary: here %s has %s", s.entry.Name(), u.Checksum())
		return r
	}
	byName := map[string][]int{}
	for index := range u.Cubin.Functions {
		name := u.Cubin.Functions[index].Name
		byName[name] = append(byName[name], index)
	}
	for _, body := range s.bodies {
		namesakes := byName[body.name()]
		if len(namesakes) == 0 {
			r.fault = problemf(body.line(), "%s has no function %.200q", s.entry.Name(), body.name())
			return r
		}
		if len(namesakes) > 1 { // they are listed in the cubin's order
			byName[body.name()] = namesakes[1:]
		}
		r.edits = append(r.edits, newEdit(u, namesakes[0], body))
	}
	return r
}

// A patcher gathers revisions in the order of the listing.
type patcher struct {
	options Options
	changed map[int]*program.Unit // by entry index
	listed  map[[2]int]int        // the line of each function, by entry index and function index
	faults  []error
	total   Patched

	toldOfBits bool
}

func (p *patcher) fail(fault *source.Problem) {
	p.faults = append(p.faults, errors.New(fault.In(p.options.ListingName)))
}

func (p *patcher) warn(warning *source.Problem) {
	if p.options.Warn != nil {
		p.options.Warn(warning.In(p.options.ListingName))
	}
}

func (p *patcher) take(r revision) {
	for _, e := range r.edits {
		key := [2]int{e.entry, e.index}
		if first, ok := p.listed[key]; ok {
			p.fail(problemf(e.line, "function %s is already listed at line %d", program.QuotedName(e.name), first))
			continue
		}
		p.listed[key] = e.line
		for _, fault := range e.faults {
			p.fail(&fault)
		}
		if e.keptBits != nil && !p.toldOfBits {
			p.toldOfBits = true
			p.warn(e.keptBits)
		}
		if len(e.faults) == 0 && e.changes() {
			p.apply(e, r.unit)
		}
	}
	if r.fault != nil {
		p.fail(r.fault)
	}
	if r.unit != nil && p.changed[r.unit.Entry.Index] != r.unit {
		r.unit.Release()
	}
}

// apply rewrites the first copy of the cubin that was changed, since a cubin may stand in several sections.
func (p *patcher) apply(e *edit, u *program.Unit) {
	for _, warning := range e.warnings {
		p.warn(&warning)
	}
	index := u.Entry.Index
	if p.changed[index] == nil {
		p.changed[index] = u
		if u.Cubin.HasCompanions {
			p.warn(problemf(e.line, "%s describes its code a second time in .nv.merc and .nv.capmerc sections, which are left as they were", u.Entry.Name()))
		}
	}
	if err := p.changed[index].Cubin.Functions[e.index].Rewrite(e.rewrite); err != nil {
		p.fail(problemf(e.line, "%s", program.Printable(err.Error())))
	}
	p.total.Functions++
	p.total.Instructions += e.changedWords
}

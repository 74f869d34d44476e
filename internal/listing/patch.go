package listing

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/sassatlas/sassatlas/cubin"
)

// PatchOptions are the choices that Patch offers.
type PatchOptions struct {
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
func (b *Binary) Patch(ctx context.Context, w io.Writer, listing io.Reader, options PatchOptions) (Patched, error) {
	p := patcher{options: options, changed: map[int]*unit{}, listed: map[[2]int]int{}}
	for r := range ordered(b.sections(listing), func(s *section) int { return s.size }, b.revise) {
		if r.unit != nil && r.unit.err != nil {
			return Patched{}, r.unit.err
		}
		if p.take(r); ctx.Err() != nil {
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
		p.fail(problemf(0, "it has no %s line", functionDirective))
	}
	if len(p.faults) > 0 {
		return Patched{}, errors.Join(p.faults...)
	}
	cubins := map[int][]byte{}
	for index, u := range p.changed {
		cubins[index] = u.data
	}
	return p.total, b.file.Repack(w, cubins, cubin.RepackOptions{DropPTX: options.DropPTX})
}

// A revision is a section of a listing, assembled and checked against the cubin as it was.
type revision struct {
	unit  *unit
	edits []*edit
	fault *problem // with the section as a whole
}

func (b *Binary) revise(s *section) revision {
	if s.fault != nil {
		return revision{fault: s.fault}
	}
	u := b.load(s.entry, everyFunction, withCode)
	r := revision{unit: u}
	switch {
	case u.err != nil:
		return r
	case u.skipped != "":
		r.fault = problemf(s.line, "%s cannot be patched: %s", s.entry.Name(), u.skipped)
		return r
	case u.checksum() != s.checksum:
		r.fault = problemf(s.line, "the listing is of another binary: here %s has %s", s.entry.Name(), u.checksum())
		return r
	}
	byName := map[string][]*function{}
	for _, f := range u.functions {
		byName[f.Name] = append(byName[f.Name], f)
	}
	for _, body := range s.bodies {
		namesakes := byName[body.name]
		if len(namesakes) == 0 {
			r.fault = problemf(body.line, "%s has no function %.200q", s.entry.Name(), body.name)
			return r
		}
		if len(namesakes) > 1 { // they are listed in the cubin's order
			byName[body.name] = namesakes[1:]
		}
		r.edits = append(r.edits, newEdit(namesakes[0], body))
	}
	return r
}

// A patcher gathers revisions in the order of the listing.
type patcher struct {
	options PatchOptions
	changed map[int]*unit  // by entry index
	listed  map[[2]int]int // the line of each function, by entry index and function index
	faults  []error
	total   Patched

	toldOfBits bool
}

func (p *patcher) fail(fault *problem) {
	p.faults = append(p.faults, errors.New(fault.in(p.options.ListingName)))
}

func (p *patcher) warn(warning *problem) {
	if p.options.Warn != nil {
		p.options.Warn(warning.in(p.options.ListingName))
	}
}

func (p *patcher) take(r revision) {
	for _, e := range r.edits {
		key := [2]int{e.entry.Index, e.index}
		if first, ok := p.listed[key]; ok {
			p.fail(problemf(e.line, "function %s is already listed at line %d", quotedName(e.Name), first))
			continue
		}
		p.listed[key] = e.line
		for _, fault := range e.faults {
			p.fail(fault)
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
	if r.unit != nil && p.changed[r.unit.entry.Index] != r.unit {
		r.unit.release()
	}
}

// apply rewrites the first copy of the cubin that was changed, since a cubin may stand in several sections.
func (p *patcher) apply(e *edit, u *unit) {
	for _, warning := range e.warnings {
		p.warn(warning)
	}
	index := u.entry.Index
	if p.changed[index] == nil {
		if p.changed[index] = u; u.cubin.HasCompanions {
			p.warn(problemf(e.line, "%s describes its code a second time in .nv.merc and .nv.capmerc sections, which are left as they were", u.entry.Name()))
		}
	}
	if err := p.changed[index].cubin.Functions[e.index].Rewrite(e.rewrite); err != nil {
		p.fail(problemf(e.line, "%s", printable(err.Error())))
	}
	p.total.Functions++
	p.total.Instructions += e.changedWords
}

// Package specdiff finds what differs between the encodings of two specs: mnemonics, forms, fields and values.
// It leaves aside what was learned from compiled code, and the versions of nvdisasm.
package specdiff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A Kind is the way in which something differs.
type Kind string

// The kinds. Mnemonics and forms do not move.
const (
	Added   Kind = "added"
	Removed Kind = "removed"
	Moved   Kind = "moved"
	Changed Kind = "changed"
)

// A Diff holds only what differs.
type Diff struct {
	Old       string     `json:"old"` // an architecture
	New       string     `json:"new"`
	Mnemonics []Mnemonic `json:"mnemonics,omitempty"` // sorted
	Unprinted []Change   `json:"unprinted,omitempty"` // opcodes that have become unprinted, or have ceased to be
}

// Empty reports whether the specs have the same encodings.
func (d *Diff) Empty() bool { return len(d.Mnemonics)+len(d.Unprinted) == 0 }

// A Mnemonic lists the forms of one mnemonic that differ.
type Mnemonic struct {
	Name  string `json:"mnemonic"`
	Kind  Kind   `json:"kind"`
	Forms []Form `json:"forms"`
}

// A Form is a form that only one spec has, or two that correspond and differ.
type Form struct {
	Kind     Kind
	Old, New *isa.Form // nil if Added, if Removed
	Changes  []Change
}

func (f Form) latest() *isa.Form { return cmp.Or(f.New, f.Old) }

// String names the form, such as "IMAD.WIDE R,P,R,I,R".
func (f Form) String() string { return formName(f.latest()) }

// A Change is one difference between two forms.
type Change struct {
	Kind  Kind   `json:"kind"`
	Field string `json:"field"`           // such as "opcode", "Rb" or "rounding"; names come from package meanings
	Value string `json:"value,omitempty"` // if the change is to one value of the field's table
	Old   string `json:"old,omitempty"`   // where the field lay, or what the value's code was
	New   string `json:"new,omitempty"`
}

// String gives a line such as "Rb: moved from bits 32-37 to bits 32-39".
func (c Change) String() string {
	subject := c.Field + ": "
	if c.Value != "" {
		subject += c.Value + " "
	}
	switch {
	case c.Old == c.New:
		return subject + string(c.Kind)
	case c.Kind == Added || c.Kind == Removed:
		return fmt.Sprintf("%s%s (%s)", subject, c.Kind, c.Old+c.New)
	}
	return fmt.Sprintf("%s%s from %s to %s", subject, c.Kind, c.Old, c.New)
}

// Compare returns what leads from one spec to the other.
func Compare(from, to *isa.Spec) *Diff {
	d, c := &Diff{Old: from.Arch, New: to.Arch}, comparison{sass.NewArch(from), sass.NewArch(to)}
	forms := map[string][2][]*outline{}
	for side, spec := range []*isa.Spec{from, to} {
		for _, f := range spec.Forms {
			both := forms[f.Mnemonic]
			both[side] = append(both[side], outlineOf(f))
			forms[f.Mnemonic] = both
		}
	}
	for _, name := range slices.Sorted(maps.Keys(forms)) {
		before, after := forms[name][0], forms[name][1]
		if m := (Mnemonic{name, kindOf(before != nil, after != nil), c.forms(before, after)}); m.Forms != nil {
			d.Mnemonics = append(d.Mnemonics, m)
		}
	}
	for _, opcode := range slices.Sorted(slices.Values(slices.Concat(from.Unprinted, to.Unprinted))) {
		if kind := kindOf(slices.Contains(from.Unprinted, opcode), slices.Contains(to.Unprinted, opcode)); kind != Changed {
			d.Unprinted = append(d.Unprinted, Change{Kind: kind, Field: "unprinted opcodes", Value: opcode.String()})
		}
	}
	return d
}

func kindOf(inOld, inNew bool) Kind {
	switch {
	case !inOld:
		return Added
	case !inNew:
		return Removed
	}
	return Changed
}

// An outline is a form with what is costly to work out twice.
type outline struct {
	*isa.Form
	name, signature string
	plain           func() isa.Word
	words           func() (*wordset.Space, wordset.Set)
}

func outlineOf(f *isa.Form) *outline {
	return &outline{
		Form: f, name: f.Name(), signature: f.Signature(),
		plain: sync.OnceValue(func() isa.Word { return wordset.Distilled(f) }),
		words: sync.OnceValues(func() (*wordset.Space, wordset.Set) {
			space := wordset.NewSpace()
			return space, space.Form(f)
		}),
	}
}

type comparison struct{ from, to *sass.Arch }

// twin returns the form in which another architecture prints a word as its own does, or nil.
func twin(own, other *sass.Arch, w isa.Word) *isa.Form {
	mine, _ := sass.Decode(own, w, 0) // a word that fails has no form
	if theirs, err := sass.Decode(other, w, 0); err == nil && mine.Form() != nil && mine.String() == theirs.String() {
		return theirs.Form()
	}
	return nil
}

// forms takes two forms to correspond if they have the same operands, and the same name or opcode.
func (c comparison) forms(before, after []*outline) []Form {
	var forms []Form
	for _, p := range pair(before, after,
		func(a, b *outline) bool { return a.signature == b.signature && a.name == b.name && a.Fixed == b.Fixed },
		func(a, b *outline) bool {
			return a.signature == b.signature && a.name == b.name && a.Opcode() == b.Opcode()
		},
		func(a, b *outline) bool { return a.signature == b.signature && a.Opcode() == b.Opcode() },
		func(a, b *outline) bool { return a.signature == b.signature && a.name == b.name },
	) {
		switch a, b := p[0], p[1]; {
		case a == nil:
			added := Form{Kind: Added, New: b.Form}
			if home := twin(c.to, c.from, b.plain()); home != nil {
				added.Changes = []Change{{Kind: Moved, Field: "some or all words", Old: formName(home), New: thisForm}}
			}
			forms = append(forms, added)
		case b == nil:
			removed := Form{Kind: Removed, Old: a.Form}
			if home := twin(c.from, c.to, a.plain()); home != nil {
				removed.Changes = []Change{{Kind: Moved, Field: "some or all words", Old: thisForm, New: formName(home)}}
			}
			forms = append(forms, removed)
		default:
			if changes := c.fields(a, b); len(changes) > 0 {
				forms = append(forms, Form{Changed, a.Form, b.Form, changes})
			}
		}
	}
	return forms
}

// pair matches items by each rule in turn. An item without a match is paired with nil. The order is that of before,
// with the additions last.
func pair[T any](before, after []*T, rules ...func(a, b *T) bool) [][2]*T {
	pairs := make([][2]*T, len(before))
	after = slices.Clone(after)
	for _, alike := range rules {
		for i, a := range before {
			if pairs[i][0] = a; pairs[i][1] != nil {
				continue
			}
			if k := slices.IndexFunc(after, func(b *T) bool { return alike(a, b) }); k >= 0 {
				pairs[i][1] = after[k]
				after = slices.Delete(after, k, k+1)
			}
		}
	}
	for _, b := range after {
		pairs = append(pairs, [2]*T{nil, b})
	}
	return pairs
}

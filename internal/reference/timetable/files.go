package timetable

import (
	"maps"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// files says which register files some instructions may read and write. A class's rules are for all its members, of
// which one may write a predicate and another not.
type files struct{ read, written map[string]bool }

func newFiles() *files { return &files{map[string]bool{}, map[string]bool{}} }

func filesByMnemonic(spec *isa.Spec) map[string]*files {
	all := map[string]*files{}
	for _, form := range spec.Forms {
		if all[form.Mnemonic] == nil {
			all[form.Mnemonic] = newFiles()
		}
		all[form.Mnemonic].add(form)
	}
	return all
}

// add takes a register whose use is not known to be both read and written.
func (f *files) add(form *isa.Form) {
	both := func(file string) { f.read[file], f.written[file] = true, true }
	for s := range form.Slots() {
		switch {
		case s.Kind == isa.Register && form.Access.Of(s) == nil:
			both(s.Text)
		case s.Text == "PR" || s.Text == "UPR":
			both(strings.TrimSuffix(s.Text, "R"))
		}
	}
	if form.Access == nil {
		return
	}
	for _, r := range form.Access.Registers {
		for _, e := range r.Uses.Table {
			use, _ := isa.ParseUse(e.Text) // one that is not known is zero
			if use.Read > 0 {
				f.read[r.Register.Text] = true
			}
			if use.Written > 0 {
				f.written[r.Register.Text] = true
			}
		}
	}
}

func (t *Timetable) filesOf(members []isa.TimingMember) *files {
	all := newFiles()
	for _, m := range members {
		if own := t.files[Mnemonic(m.Name)]; own != nil {
			maps.Copy(all.read, own.read)
			maps.Copy(all.written, own.written)
		}
	}
	return all
}

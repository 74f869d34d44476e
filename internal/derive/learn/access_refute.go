package learn

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/derive/ptxas"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A fieldKind is one register field in all the forms of a mnemonic.
type fieldKind struct {
	mnemonic, file string
	mask           isa.Word
}

func kindOf(f *isa.Form, r *isa.RegisterAccess) fieldKind {
	return fieldKind{f.Mnemonic, r.Register.Text, r.Register.Mask()}
}

// dropRefuted makes unknown the fields whose life ranges compiled code proves too short. On sm_100, for one, nvdisasm
// marks one register for the second destination of TEX, although kernels go on to read two.
func dropRefuted(spec *isa.Spec, kernels []ptxas.Result) {
	arch, refuted := sass.NewArch(spec), map[fieldKind]bool{}
	for _, k := range kernels {
		for _, kind := range tooShort(arch, k) {
			refuted[kind] = true
		}
	}
	for _, f := range spec.Forms {
		for i := range f.Access.Registers {
			if r := &f.Access.Registers[i]; refuted[kindOf(f, r)] {
				r.Uses = &isa.Lookup{Table: isa.Table{{Text: unknownUse}}}
			}
		}
	}
}

// tooShort returns the fields of a kernel's own words that write just below a register which a later word stores as
// a result, although it is none: it has never been written, or its value has already served.
func tooShort(arch *sass.Arch, k ptxas.Result) (kinds []fieldKind) {
	unread, result, above := map[sass.Reg]bool{}, map[sass.Reg]bool{}, map[sass.Reg]fieldKind{}
	for n := range len(k.Code) / isa.WordSize {
		w, own := isa.LoadWord(k.Code[n*isa.WordSize:]), slices.Contains(k.Own, n)
		inst, _ := sass.Decode(arch, w, 0) // a word that fails has a gap
		a := inst.Access()
		if a.Gap != isa.NoGap {
			break
		}
		for _, g := range a.Reads {
			// Addresses and predicates serve many times, and PRMT may name any register for bytes that it does not take.
			stored := !own && len(a.Writes) == 0 && g.First.File == "R" && g.Count == 1
			if kind, ok := above[g.First]; ok && stored && !result[g.First] && !unread[g.First] {
				kinds = append(kinds, kind)
			}
			for r := g.First; r.Number < g.First.Number+g.Count; r.Number++ {
				unread[r] = false
			}
		}
		for i := range inst.Form().Access.Registers {
			field := &inst.Form().Access.Registers[i]
			use, _ := field.At(w)
			r := sass.Reg{File: field.Register.Text, Number: int(field.Register.Value(w, 0)) + use.Offset}
			for range use.Written {
				unread[r], result[r] = true, own
				delete(above, r)
				r.Number++
			}
			if use.Written > 0 && own {
				above[r] = kindOf(inst.Form(), field)
			}
		}
	}
	return kinds
}

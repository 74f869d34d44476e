package learn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// A witness is a form whose fill was seen.
type witness struct {
	*isa.Form
	sm      int      // 90 for sm_90
	ignored isa.Word // but for hidden registers
}

// infer gives a fill to each form of the targets that has none from its own words.
func infer(targets, neighbours []*isa.Spec) {
	witnesses := map[string][]witness{}
	for _, spec := range slices.Concat(targets, neighbours) {
		for _, f := range spec.Forms {
			if f.Compiled != nil && f.Compiled.Seen {
				witnesses[f.Mnemonic] = append(witnesses[f.Mnemonic], witness{f, smNumber(spec), f.Ignored().AndNot(hiddenBits(f))})
			}
		}
	}
	for _, spec := range targets {
		for _, f := range spec.Forms {
			if !f.Compiled.Seen {
				f.Compiled.Fill = inferFill(spec, f, witnesses[f.Mnemonic])
			}
		}
	}
}

func smNumber(spec *isa.Spec) int {
	number, _ := strconv.Atoi(strings.TrimPrefix(spec.Arch, "sm_"))
	return number
}

func inferFill(spec *isa.Spec, f *isa.Form, witnesses []witness) isa.Word {
	sm := smNumber(spec)
	distance := func(w witness) int {
		return 1000*w.Fixed.Value.Xor(f.Fixed.Value).Count() + max(w.sm-sm, sm-w.sm)
	}
	slices.SortStableFunc(witnesses, func(a, b witness) int { return cmp.Compare(distance(a), distance(b)) })
	bare := *f
	bare.Compiled = nil
	fill, open := spec.Fill(&bare), f.Ignored()
	for _, w := range witnesses {
		fill, open = fill.With(open.And(w.ignored), w.Compiled.Fill), open.AndNot(w.ignored)
	}
	return fill.AndNot(hiddenBits(f))
}

package solve

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sassatlas/sassatlas/internal/wordset"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// finish makes the forms disjoint, puts them in order, and checks them against every sample once more.
func (o *opcode) finish() {
	space := wordset.NewSpace()
	for _, v := range o.variants {
		for _, f := range v.divide() {
			for _, earlier := range o.forms {
				exclude(space, f, earlier)
			}
			if space.Form(f) != wordset.Empty {
				o.forms = append(o.forms, f)
			}
		}
	}
	slices.SortStableFunc(o.forms, func(a, b *isa.Form) int {
		return cmp.Or(cmp.Compare(a.Name(), b.Name()), len(a.Operands)-len(b.Operands), cmp.Compare(a.Signature(), b.Signature()))
	})
	for _, f := range o.forms {
		slices.SortFunc(f.Rules, func(a, b *isa.Lookup) int {
			x, y := a.Mask(), b.Mask()
			return cmp.Or(cmp.Compare(x.Hi, y.Hi), cmp.Compare(x.Lo, y.Lo))
		})
	}
	o.decoder = sass.NewArch(&isa.Spec{Forms: o.forms})
	wrong := slices.DeleteFunc(slices.Clone(o.samples), o.predicts)
	if len(wrong) > 0 {
		s := wrong[0]
		inst, _ := sass.Decode(o.decoder, s.word, uint64(s.Addr))
		o.unexplained = fmt.Sprintf("%d of %d words, such as %v: nvdisasm %v %q, spec %q", len(wrong), len(o.samples), s.word, s.Outcome, s.Text, inst)
	}
	if err := wordset.CheckDisjoint(o.forms); err != nil {
		o.unexplained = err.Error()
	}
}

// exclude gives f a rule against the words that it shares with an earlier form, if there are any.
func exclude(space *wordset.Space, f, earlier *isa.Form) {
	own := space.Form(f)
	shared := space.And(own, space.Form(earlier))
	if shared == wordset.Empty {
		return
	}
	kept := space.And(own, space.Not(shared))
	inputs := &isa.Lookup{}
	bits := earlier.Fixed.Mask.AndNot(f.Fixed.Mask)
	for _, l := range earlier.Lookups() {
		if space.And(own, space.Not(space.Legal(l))) != wordset.Empty {
			bits, inputs.Tests = bits.Or(l.Bits.Mask().AndNot(f.Fixed.Mask)), append(inputs.Tests, l.Tests...)
		}
	}
	if inputs.Bits = isa.BitsOf(bits); inputs.Inputs() > isa.MaxTableInputs {
		return
	}
	const allowed, barred = 1, 2
	var points []point
	for _, index := range space.Indexes(inputs, kept) {
		points = append(points, point{index, allowed})
	}
	taken := space.Indexes(inputs, shared)
	for _, index := range taken {
		points = append(points, point{index, barred})
	}
	rule, narrow := project(inputs, support(points, inputs.Inputs(), 0))
	for _, index := range taken {
		rule.Table[narrow(index)].Status = isa.OtherForm
	}
	f.Rules = append(f.Rules, rule)
}

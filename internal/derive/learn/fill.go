package learn

import (
	"maps"
	"slices"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// fitFill finds the fills with which the assembler makes the compiler's words of their texts. The ignored bits of
// the commonest shape are the start. A spelling gets a fill of its own only where no one fill serves all.
//
// An unprinted bit is doubtful if it differs between words of one spelling. One that nvdisasm heeds is a field of its
// own, and so is doubtful if it differs at all: that it goes with the spelling in these libraries is chance.
func fitFill(f *isa.Form, shapes []*shape) {
	c := f.Compiled
	c.Fill = improve(f, shapes[0].example.Word.And(f.Ignored()).AndNot(hiddenBits(f)), shapes)
	if _, wrong := try(f, c.Fill, shapes); len(wrong) == 0 {
		return
	}
	spellings := bySpelling(f, shapes)
	for _, modifiers := range slices.Sorted(maps.Keys(spellings)) {
		fill := improve(f, c.Fill, spellings[modifiers])
		if fill != c.Fill {
			c.Spellings = append(c.Spellings, isa.Spelling{Modifiers: modifiers, Fill: fill})
		}
		differing := fill.Xor(c.Fill).AndNot(f.Ignored())
		_, wrong := try(f, fill, spellings[modifiers])
		for _, bits := range wrong {
			differing = differing.Or(bits.Mask)
		}
		c.Doubtful = c.Doubtful.Or(differing.AndNot(printedBits(f)))
	}
}

func printedBits(f *isa.Form) (bits isa.Word) {
	for s := range f.Slots() {
		bits = bits.Or(s.Mask())
	}
	return bits
}

// improve takes bits from the words that come out wrong for as long as that makes more words right.
func improve(f *isa.Form, fill isa.Word, shapes []*shape) isa.Word {
	right, wrong := try(f, fill, shapes)
	tried := map[isa.Word]bool{fill: true}
	for len(wrong) > 0 {
		candidate := fill.With(wrong[0].Mask, wrong[0].Value)
		if wrong = wrong[1:]; tried[candidate] {
			continue
		}
		tried[candidate] = true
		if more, rest := try(f, candidate, shapes); more > right {
			fill, right, wrong = candidate, more, rest
		}
	}
	return fill
}

// try assembles each shape's text with a fill. It counts the words that come out right, and gives for each other
// shape the bits that should have been.
func try(f *isa.Form, fill isa.Word, shapes []*shape) (right uint64, wrong []isa.Pattern) {
	trial := *f
	trial.Compiled, trial.Access = &isa.Compiled{Fill: fill}, nil
	arch := sass.NewArch(&isa.Spec{Forms: []*isa.Form{&trial}})
	excused := isa.Scheduling.Mask().Or(hiddenBits(f))
	for s := range f.Slots() {
		if s.Kind == isa.Float { // a NaN's payload is a value, not a fill
			excused = excused.Or(s.Mask())
		}
	}
	for _, s := range shapes {
		want := s.example
		inst, err := sass.Decode(arch, want.Word, want.Addr)
		if err == nil {
			inst, err = sass.Parse(arch, inst.String(), want.Addr)
		}
		switch differing := sass.Encode(inst).Xor(want.Word).AndNot(excused); {
		case err != nil:
		case differing.IsZero():
			right += s.count
		default:
			wrong = append(wrong, isa.Pattern{Mask: differing, Value: want.Word.And(differing)})
		}
	}
	return right, wrong
}

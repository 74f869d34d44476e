package wordset

import (
	"fmt"

	"github.com/sassatlas/sassatlas/isa"
)

// Pattern returns the words that match p.
func (s *Space) Pattern(p isa.Pattern) Set {
	set := All
	for n := range p.Mask.Ones() {
		if p.Value.Has(n) {
			set = s.Choose(s.Bit(n), set, Empty)
		} else {
			set = s.Choose(s.Bit(n), Empty, set)
		}
	}
	return set
}

// Where returns the words whose index in l is one that keep accepts.
func (s *Space) Where(l *isa.Lookup, keep func(index int) bool) Set {
	inputs := s.inputs(l)
	var build func(depth, index int) Set
	build = func(depth, index int) Set {
		if depth >= 0 {
			return s.Choose(inputs[depth], build(depth-1, index|1<<depth), build(depth-1, index))
		}
		if keep(index) {
			return All
		}
		return Empty
	}
	return build(len(inputs)-1, 0)
}

// Indexes returns the indexes in l that the words of a have, in ascending order.
func (s *Space) Indexes(l *isa.Lookup, a Set) []int {
	inputs := s.inputs(l)
	var indexes []int
	var visit func(depth, index int, a Set)
	visit = func(depth, index int, a Set) {
		switch {
		case a == Empty:
		case depth < 0:
			indexes = append(indexes, index)
		default:
			visit(depth-1, index, s.Choose(inputs[depth], Empty, a))
			visit(depth-1, index|1<<depth, s.And(inputs[depth], a))
		}
	}
	visit(len(inputs)-1, 0, a)
	return indexes
}

// Legal returns the words that select a legal entry of l.
func (s *Space) Legal(l *isa.Lookup) Set {
	return s.Where(l, func(index int) bool { return l.Table[index].Status.Legal() })
}

// Form returns the words that are in f.
func (s *Space) Form(f *isa.Form) Set {
	set := s.Pattern(f.Fixed)
	for _, l := range f.Lookups() {
		if l.Restricts() {
			set = s.And(set, s.Legal(l))
		}
	}
	return set
}

// Smallest returns the smallest word of a, which must not be Empty.
func (s *Space) Smallest(a Set) isa.Word { return s.Nearest(a, isa.Word{}) }

func (s *Space) inputs(l *isa.Lookup) []Set {
	inputs := s.bits(l.Bits)
	for _, t := range l.Tests {
		inputs = append(inputs, s.test(t))
	}
	return inputs
}

func (s *Space) bits(b isa.Bits) []Set {
	var sets []Set
	for _, r := range b {
		for i := range int(r.Width) {
			sets = append(sets, s.Bit(int(r.Start)+i))
		}
	}
	return sets
}

func (s *Space) test(t isa.Test) Set {
	set := Empty
	for _, in := range t.Values {
		atLeast, atMost := All, All
		for i, bit := range s.bits(t.Bits) {
			if in.Min>>i&1 != 0 {
				atLeast = s.And(bit, atLeast)
			} else {
				atLeast = s.Or(bit, atLeast)
			}
			if in.Max>>i&1 != 0 {
				atMost = s.Or(s.Not(bit), atMost)
			} else {
				atMost = s.And(s.Not(bit), atMost)
			}
		}
		set = s.Or(set, s.And(atLeast, atMost))
	}
	return set
}

// Distilled returns the plainest word of f, which must have one: as far as the form allows, it has plain
// scheduling, shows every operand, and has zeros elsewhere.
func Distilled(f *isa.Form) isa.Word {
	s := NewSpace()
	return s.plainest(f, s.Form(f))
}

// plainest is like [Distilled], within some of the form's words.
func (s *Space) plainest(f *isa.Form, set Set) isa.Word {
	prefer := func(wish Set) {
		if both := s.And(set, wish); both != Empty {
			set = both
		}
	}
	prefer(s.Pattern(isa.Pattern{Mask: isa.Scheduling.Mask(), Value: isa.Scheduling.Set(isa.Word{}, isa.PlainScheduling)}))
	for _, o := range f.Operands {
		if omit := o.Omit; omit != nil {
			prefer(s.Where(omit, func(index int) bool { return omit.Table[index].Status == isa.Valid }))
		}
	}
	for i := range f.Modifiers {
		// A modifier that depends on operand values is an alias, which would hide the plain spelling.
		if l := f.Modifiers[i].Lookup; l != nil && len(l.Tests) > 0 {
			prefer(s.Where(l, func(index int) bool { return l.Table[index].Text == "" }))
		}
	}
	return s.Smallest(set)
}

// CheckDisjoint returns an error if some form has no word, or some word is in two forms.
func CheckDisjoint(forms []*isa.Form) error {
	byOpcode := map[isa.Opcode][]*isa.Form{}
	for _, f := range forms {
		byOpcode[f.Opcode()] = append(byOpcode[f.Opcode()], f)
	}
	for opcode, siblings := range byOpcode {
		s, taken := NewSpace(), Empty
		for _, f := range siblings {
			set := s.Form(f)
			if set == Empty {
				return fmt.Errorf("form %s of opcode %v has no word", f.Key(), opcode)
			}
			if both := s.And(taken, set); both != Empty {
				return fmt.Errorf("word %v is in %s and in another form", s.Smallest(both), f.Key())
			}
			taken = s.Or(taken, set)
		}
	}
	return nil
}

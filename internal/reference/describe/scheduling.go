package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// A SchedulingField lies alike in every instruction.
type SchedulingField struct {
	Name    string
	Bits    isa.Range
	Range   string
	Meaning string // model-written
}

// SchedulingFields returns the scheduling fields, lowest first.
func SchedulingFields() []SchedulingField {
	return []SchedulingField{
		{"stall", isa.Stall, "0 to 15", "Cycles to wait before the warp's next instruction is issued."},
		{"yield", isa.Yield, "0 yields, 1 does not", "When clear, lets the scheduler prefer another warp."},
		{"write barrier", isa.WriteBarrier, "0 to 5; 7 is none", "The scoreboard that stays busy until the results are written."},
		{"read barrier", isa.ReadBarrier, "0 to 5; 7 is none", "The scoreboard that stays busy until the sources are read."},
		{"wait mask", isa.WaitMask, "a bit for each scoreboard", "The scoreboards that must be idle before the instruction is issued."},
		{"reuse", isa.Reuse, "a bit for each source slot", "Keeps sources in the operand cache for the next instruction."},
	}
}

func (f *Form) addScheduling() {
	for _, s := range SchedulingFields() {
		field := f.addRest(s.Name, Scheduling, s.Bits.Mask())
		if field == nil {
			continue // an operand prints these bits
		}
		field.Range, field.Meaning = s.Range, s.Meaning
		if fixed := isa.BitsOf(f.spec.Fixed.Mask.And(s.Bits.Mask())); fixed.Width() == field.Bits.Width() {
			field.Value = binary(fixed, f.spec.Fixed.Value)
			f.Scheduling = append(f.Scheduling, mustBe(s, fixed.Get(f.spec.Fixed.Value)))
		} else if fixed != nil {
			f.Scheduling = append(f.Scheduling, fmt.Sprintf("In the %s field, %s must be %s.", s.Name, bitsPhrase(fixed), binary(fixed, f.spec.Fixed.Value)))
		}
	}
}

// mustBe gives "The read barrier field must be 7 (none)."
func mustBe(s SchedulingField, value uint64) string {
	rule := fmt.Sprintf("The %s field must be %d", s.Name, value)
	if words := schedulingValue(s.Bits, value); words != fmt.Sprint(value) {
		rule += " (" + words + ")"
	}
	return rule + "."
}

// noteReuse says which operand each reuse bit marks.
func (f *Form) noteReuse() {
	var marks []string
	for n := range f.spec.Operands {
		for i := range f.spec.Operands[n].Slots {
			s := &f.spec.Operands[n].Slots[i]
			if main := f.mainField(n); isReuse(s) && main != nil {
				marks = append(marks, fmt.Sprintf("%s marks %s", bitsPhrase(isa.BitsOf(s.Mask().And(isa.Reuse.Mask()))), main.Name))
			}
		}
	}
	if marks != nil {
		f.owner[isa.Reuse.Start].Note = "For .reuse, " + strings.Join(marks, ", ") + "."
	}
}

// schedulingValue words the value of a scheduling field.
func schedulingValue(bits isa.Range, value uint64) string {
	var set []string
	for n := range int(bits.Width) {
		if value>>n&1 != 0 {
			set = append(set, fmt.Sprint(n))
		}
	}
	switch {
	case bits == isa.Stall:
		return fmt.Sprint(value)
	case bits == isa.Yield:
		return []string{"yes", "no"}[value]
	case bits == isa.WriteBarrier || bits == isa.ReadBarrier:
		return []string{"0", "1", "2", "3", "4", "5", "6", "none"}[value]
	case set == nil:
		return "none"
	}
	return strings.Join(set, ", ")
}

// ReuseNote says which operand each reuse bit marks, if any does.
func (f *Form) ReuseNote() string { return f.owner[isa.Reuse.Start].Note }

// shareScheduling moves the scheduling constraints that all forms have from the forms to the instruction.
func (in *Instruction) shareScheduling() {
	in.Scheduling = slices.DeleteFunc(slices.Clone(in.Forms[0].Scheduling), func(rule string) bool {
		return slices.ContainsFunc(in.Forms, func(f *Form) bool { return !slices.Contains(f.Scheduling, rule) })
	})
	for _, f := range in.Forms {
		f.Scheduling = slices.DeleteFunc(f.Scheduling, func(rule string) bool { return slices.Contains(in.Scheduling, rule) })
	}
}

package program

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/reference/meanings"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// An Address is a number that looks like any other, but depends on where an instruction lies. Compilers write three
// kinds: the return address that a MOV loads before a call, the offset with which an indirect branch takes its
// own address away again, and the one that a MOV loads so that the same can be done to the result of an LEPC.
type Address struct {
	Holder int       // the index of the instruction that holds the number
	Slot   *isa.Slot // of the number
	Anchor int       // the index of the instruction that it depends on
	sign   int64     // how the number changes when the anchor moves up by one
}

// Shift returns w with the number changed as it must be when the anchor moves by some bytes.
func (a Address) Shift(w isa.Word, by int) isa.Word {
	raw := int64(a.Slot.Bits.Get(w)^a.Slot.Invert) + a.sign*int64(by)>>a.Slot.Shift
	return a.Slot.Bits.Set(w, uint64(raw)^a.Slot.Invert)
}

// Addresses say which instructions' addresses matter to others, apart from targets. The lists hold indexes.
type Addresses struct {
	Traced       []Address
	LabelCalls   []int // the calls that return to a label
	FarBranches  []int // the calls that compilers use as jumps, with no return
	PointerCalls []int // the calls through a register or memory
	Pinned       []int // the instructions whose address others hold in a way that was not traced
}

// Addresses searches the code for the numbers that depend on its layout.
func (f *Function) Addresses() Addresses {
	s := addressSearch{f: f, returns: map[*Label]bool{}}
	for i := range f.Code {
		for _, r := range f.Code[i].Relocations() {
			s.returns[r.Label] = r.Label != nil
		}
	}
	for i := range f.Code {
		switch in := &f.Code[i]; {
		case in.Flow() == sass.FlowCall:
			s.takeCall(i)
		case in.Plays(meanings.AddsOwnAddress):
			s.takeIndirectBranch(i)
		case in.Plays(meanings.ReadsOwnAddress) && in.Target != nil:
			s.returns[in.Target] = true
		case in.Plays(meanings.ReadsOwnAddress):
			s.readers = append(s.readers, i)
		default:
			s.takeLoad(i)
		}
	}
	s.Pinned = append(s.Pinned, s.readers...)
	return s.Addresses
}

type addressSearch struct {
	Addresses
	f       *Function
	returns map[*Label]bool // the labels whose address is taken
	loads   []Address       // the constants that were loaded since the last call
	readers []int           // the instructions that read their own address since then
}

func (s *addressSearch) takeLoad(i int) {
	in := &s.f.Code[i]
	if slot := WideInteger(in.Form()); slot != nil && in.RelocationOf(slot) == nil && in.Plays(meanings.LoadsConstant) {
		s.loads = append(s.loads, Address{Holder: i, Slot: slot, sign: 1})
	}
}

func (s *addressSearch) takeIndirectBranch(i int) {
	in := &s.f.Code[i]
	switch slot := WideInteger(in.Form()); {
	case in.Table() == nil:
		s.Pinned = append(s.Pinned, i)
	case slot != nil && !slot.Relative:
		s.Traced = append(s.Traced, Address{Holder: i, Slot: slot, Anchor: i, sign: -1})
	}
}

func (s *addressSearch) takeCall(i int) {
	f, call := s.f, &s.f.Code[i]
	if slices.ContainsFunc(call.Operands(), isPointer) {
		s.PointerCalls = append(s.PointerCalls, i)
	}
	follows := slices.Contains(s.readers, i-1) // the callee returns to that address plus an offset
	for _, reader := range s.readers {
		if loads := s.loadsOf(f.Addr(reader), reader); len(loads) == 1 {
			s.Traced = append(s.Traced, loads[0])
		} else {
			s.Pinned = append(s.Pinned, reader)
		}
	}
	loads := s.loadsOf(f.Addr(i+1), i)
	switch {
	case s.returns[f.LabelAt(i+1)]:
		s.LabelCalls = append(s.LabelCalls, i)
	case len(loads) == 0 && !follows && call.Target != nil && call.Target.Index != 0 && !call.Target.Symbol:
		s.FarBranches = append(s.FarBranches, i)
	case len(loads) == 1:
		s.Traced = append(s.Traced, loads[0])
	default:
		s.Pinned = append(s.Pinned, i)
	}
	s.loads, s.readers = s.loads[:0], nil
}

// loadsOf returns the loads of an address since the last call.
func (s *addressSearch) loadsOf(addr uint64, anchor int) []Address {
	var loads []Address
	for _, a := range s.loads {
		if uint64(a.Slot.Value(s.f.Code[a.Holder].Word(), 0)) == addr {
			a.Anchor = anchor
			loads = append(loads, a)
		}
	}
	return loads
}

func isPointer(o sass.Operand) bool {
	return o.Kind == sass.MemoryOperand || o.Reg.File == "R" || o.Reg.File == "UR"
}

// WideInteger returns the form's last integer that is wide enough for an address, or nil.
func WideInteger(form *isa.Form) *isa.Slot {
	if form == nil {
		return nil
	}
	for _, o := range slices.Backward(form.Operands) {
		for k := range o.Slots {
			if s := &o.Slots[k]; s.Kind == isa.Integer && s.Bits.Width() >= 32 {
				return s
			}
		}
	}
	return nil
}

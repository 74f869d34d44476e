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
	s := addressSearch{f: f, returns: map[*Label]bool{}, symbols: map[int]bool{}, registers: map[*Label][]int{}}
	for _, l := range f.Labels {
		if l.Symbol {
			s.symbols[l.Index] = true
		}
	}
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

	symbols   map[int]bool     // the indexes at which local functions start
	registers map[*Label][]int // what returnRegisters has found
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
	direct := call.Target != nil && !call.Target.Start
	follows := slices.Contains(s.readers, i-1) // the callee returns to that address plus an offset
	if call.Target == nil || follows { // before any other call within the function, what is read is only data
		s.takeReaders()
	}
	loads, toLabel := s.loadsOf(f.Addr(i+1), i), s.returns[f.LabelAt(i+1)]
	mayBeJump := direct && !follows && call.Target.Index != 0 && !call.Target.Symbol
	if len(loads) > 1 || len(loads) == 1 && (toLabel || mayBeJump) {
		loads = s.returnLoads(call, loads)
	}
	switch {
	case toLabel && (len(loads) != 1 || call.Target == nil):
		s.LabelCalls = append(s.LabelCalls, i)
	case len(loads) == 0 && mayBeJump:
		s.FarBranches = append(s.FarBranches, i)
	case len(loads) == 1:
		s.Traced = append(s.Traced, loads[0])
	default:
		s.Pinned = append(s.Pinned, i)
	}
	s.loads, s.readers = s.loads[:0], nil
}

// takeReaders finds, for each instruction that has read its own address, the later load of its offset.
func (s *addressSearch) takeReaders() {
	for _, reader := range s.readers {
		loads := s.loadsOf(s.f.Addr(reader), reader)
		if len(loads) > 1 {
			loads = slices.DeleteFunc(loads, func(a Address) bool { return a.Holder < reader })
		}
		if len(loads) == 1 {
			s.Traced = append(s.Traced, loads[0])
		} else {
			s.Pinned = append(s.Pinned, reader)
		}
	}
}

// returnLoads drops the loads of a number that equals a call's return address by chance, as 0x400 often does.
func (s *addressSearch) returnLoads(call *Instruction, loads []Address) []Address {
	if call.Target == nil && len(s.readers) > 0 {
		return slices.DeleteFunc(loads, func(a Address) bool { return a.Holder < s.readers[len(s.readers)-1] })
	}
	wanted := []int{pointerReturnRegister}
	if call.Target != nil && !call.Target.Start {
		wanted = s.returnRegisters(call.Target)
	}
	register := func(a Address) int { return firstRegister(s.f.Code[a.Holder].Operands()) }
	loads = slices.DeleteFunc(loads, func(a Address) bool { return !slices.Contains(wanted, register(a)) })
	if n := len(loads); n > 1 && !s.f.Code[loads[n-1].Holder].Conditional() &&
		!slices.ContainsFunc(loads, func(a Address) bool { return register(a) != register(loads[0]) }) {
		return loads[n-1:] // it overwrites the others
	}
	return loads
}

// pointerReturnRegister holds the return address of a function that is called through a pointer.
const pointerReturnRegister = 20

// returnRegisters returns the register of a local function's first return, and those that it copies there.
func (s *addressSearch) returnRegisters(entry *Label) []int {
	if registers, known := s.registers[entry]; known {
		return registers
	}
	code, end := s.f.Code, entry.Index
	for end < len(code) && code[end].Flow() != sass.FlowReturn {
		if end++; s.symbols[end] {
			end = len(code)
		}
	}
	var registers []int
	for i := end; end < len(code) && i >= entry.Index; i-- {
		if i == end {
			registers = []int{firstRegister(code[i].Operands())}
		} else if code[i].Plays(meanings.LoadsConstant) {
			operands := code[i].Operands()
			if source := firstRegister(operands[1:]); source >= 0 && slices.Contains(registers, firstRegister(operands)) {
				registers = append(registers, source)
			}
		}
	}
	s.registers[entry] = registers
	return registers
}

// firstRegister returns the number of the first general register among operands, RZ aside, or -1.
func firstRegister(operands []sass.Operand) int {
	for _, o := range operands {
		if o.Kind == sass.RegisterOperand && o.Reg.File == "R" && !o.Reg.Zero {
			return o.Reg.Number
		}
	}
	return -1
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

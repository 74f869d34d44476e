package listing

import (
	"slices"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// An address is a number that looks like any other, but depends on where an instruction lies. Compilers write two
// kinds: the return address that a MOV loads before a call, and the offset with which an indirect branch takes its
// own address away again.
type address struct {
	holder int       // the offset of the instruction that holds the number
	slot   *isa.Slot // of the number
	anchor int       // the offset of the instruction that it depends on
	sign   int64     // how the number changes when the anchor moves up by one
}

// The places of a function are the instructions whose addresses matter to others.
type places struct {
	traced      []address
	labelled    []int // the offsets of the calls that return to a label
	pointerCall int   // the offset of a call through a register, or -1
	pinned      []int // the offsets of the instructions whose address others hold in a way that was not traced
}

func (f *function) findPlaces() (p places) {
	p.pointerCall = -1
	var loads []address // the constants that were loaded since the last call
	returns := map[int]bool{}
	for _, r := range f.Relocations {
		if r.Addend != 0 {
			returns[r.Target] = true
		}
	}
	for offset := 0; offset < len(f.Code); offset += isa.WordSize {
		switch inst := f.decode(offset); roleOf(inst) {
		case loadsConstant:
			if slot := lastInteger(inst.Form()); slot != nil && f.relocated(offset, slot) == nil {
				loads = append(loads, address{holder: offset, slot: slot, sign: 1})
			}
		case readsOwnAddress:
			if target, _, ok := f.target(inst); ok {
				returns[target] = true
			} else {
				p.pinned = append(p.pinned, offset)
			}
		case jumpsIndirectly:
			listed := slices.ContainsFunc(f.Branches, func(b cubin.IndirectBranch) bool { return b.Offset == offset })
			if slot := lastInteger(inst.Form()); listed && slot != nil && !slot.Relative {
				p.traced = append(p.traced, address{holder: offset, slot: slot, anchor: offset, sign: -1})
			} else if !listed {
				p.pinned = append(p.pinned, offset)
			}
		case calls:
			if slices.ContainsFunc(inst.Operands(), isPointer) {
				p.pointerCall = offset
			}
			next := offset + isa.WordSize
			loads = slices.DeleteFunc(loads, func(a address) bool { return a.slot.Value(f.word(a.holder), 0) != int64(next) })
			switch {
			case returns[next]:
				p.labelled = append(p.labelled, offset)
			case len(loads) == 0 && f.isFarBranch(inst):
			case len(loads) == 1:
				loads[0].anchor = offset
				p.traced = append(p.traced, loads[0])
			default:
				p.pinned = append(p.pinned, offset)
			}
			loads = loads[:0]
		}
	}
	return p
}

func isPointer(o sass.Operand) bool {
	return o.Kind == sass.MemoryOperand || o.Reg.File == "R" || o.Reg.File == "UR"
}

// isFarBranch reports a call to a place that starts no function, which compilers use as a jump.
func (f *function) isFarBranch(call sass.Inst) bool {
	target, base, ok := f.target(call)
	return ok && !base && target != 0 && !slices.ContainsFunc(f.Symbols, func(s cubin.Symbol) bool { return s.Offset == target })
}

// lastInteger returns the form's last integer that is wide enough for an address, or nil.
func lastInteger(form *isa.Form) *isa.Slot {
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

// shift returns w with the number changed as it must be when the anchor moves by some bytes.
func (a address) shift(w isa.Word, by int) isa.Word {
	raw := int64(a.slot.Bits.Get(w)^a.slot.Invert) + a.sign*int64(by)>>a.slot.Shift
	return a.slot.Bits.Set(w, uint64(raw)^a.slot.Invert)
}

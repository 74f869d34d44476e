package patch

import (
	"slices"

	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/isa"
)

// updateAddresses keeps right the numbers that depend on where an instruction lies.
func (e *edit) updateAddresses() {
	found := e.old.Addresses()
	for _, s := range e.old.Stored.Symbols {
		if to, ok := e.rewrite.Labels[s.Offset]; ok && to != s.Offset && found.PointerCalls != nil {
			e.failf(e.now(slices.Max(found.PointerCalls)).Line,
				"%s cannot move from %#x: this call goes through a pointer, which may hold that address", program.QuotedName(s.Name), s.Offset)
		}
	}
	for _, call := range found.LabelCalls {
		next := (call + 1) * isa.WordSize
		to, defined := e.rewrite.Labels[next]
		if by, ok := e.stays(call); ok && defined && to != next+by {
			e.failf(e.now(call).Line, "this call returns to %s, so that label must follow it directly", e.old.LabelAt(call+1).Name)
		}
	}
	for _, pinned := range found.Pinned {
		if by, ok := e.stays(pinned); ok && by != 0 {
			e.failf(e.now(pinned).Line, "this %s cannot move from %#x: other instructions hold its address, and which ones is unknown",
				e.old.Code[pinned].Mnemonic(), e.old.Addr(pinned))
		}
	}
	for _, a := range found.Traced {
		if by, ok := e.stays(a.Anchor); ok {
			e.updateAddress(a, by)
		}
	}
}

func (e *edit) updateAddress(a program.Address, by int) {
	holder, anchor := e.now(a.Holder), e.now(a.Anchor)
	old := e.old.Code[a.Holder].Word()
	was, want := a.Slot.Bits.Get(old), a.Slot.Bits.Get(a.Shift(old, by))
	slot, holds := program.WideInteger(holder.Form()), a.Slot.Bits.Get(holder.Word())
	switch {
	case e.rewrite.Moved[a.Holder] > e.rewrite.Moved[a.Anchor]:
		e.failf(holder.Line, "this loads the return address of the call on line %d, so it must come first", anchor.Line)
	case by == 0:
	case slot == nil || !slices.Equal(slot.Bits, a.Slot.Bits) || holds != was && holds != want:
		e.failf(anchor.Line, "this %s moves, so the instruction that was at /*%04x*/ must hold %s, or its old value to be updated",
			anchor.Mnemonic(), e.old.Addr(a.Holder), a.Slot.AppendText(nil, a.Shift(old, by), 0))
	default:
		e.new.SetWord(e.rewrite.Moved[a.Holder], slot.Bits.Set(holder.Word(), want))
	}
}

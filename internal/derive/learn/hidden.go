package learn

import (
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// hiddenRegisters finds the registers that the compiler allocates although nvdisasm ignores their bits. A form is
// suspect if it has a twin that prints one more register, as desc[UR4][R2.64] is to [R2.64]. The suspects of one
// name are all guilty if compiled words of any of them hold an ordinary register there.
func (c *corpus) hiddenRegisters() map[*isa.Form][]isa.Hidden {
	forms := c.arch.Spec().Forms
	found, allocated := map[*isa.Form][]isa.Hidden{}, map[string]bool{}
	for _, f := range forms {
		for _, twin := range forms {
			h, ok := onlyIn(twin, f)
			if !ok || slices.ContainsFunc(found[f], func(g isa.Hidden) bool { return g.Name == h.Name }) {
				continue
			}
			found[f] = append(found[f], h)
			slot := h.Slot()
			for _, s := range c.forms[f].shapes {
				if w := s.example.Word; h.Bits.Get(w) != 0 && !slot.IsZeroRegister(w) {
					allocated[h.Name] = true
				}
			}
		}
	}
	for f, all := range found {
		if found[f] = slices.DeleteFunc(all, func(h isa.Hidden) bool { return !allocated[h.Name] }); len(found[f]) == 0 {
			delete(found, f)
		}
	}
	return found
}

// onlyIn returns the register that twin prints as name[register], if that is all that it adds to the operands of f,
// and f ignores its bits.
func onlyIn(twin, f *isa.Form) (isa.Hidden, bool) {
	if twin == f || twin.Mnemonic != f.Mnemonic || twin.Opcode() != f.Opcode() {
		return isa.Hidden{}, false
	}
	for _, o := range twin.Operands {
		for k := 1; k < len(o.Slots); k++ {
			opening, register := o.Slots[k-1].Text, &o.Slots[k]
			name, named := strings.CutSuffix(opening, "[")
			if named && name != "" && register.Kind == isa.Register && register.Mask().AndNot(f.Ignored()).IsZero() &&
				strings.Replace(twin.Signature(), opening+register.Text+"]", "", 1) == f.Signature() {
				return isa.Hidden{Name: name, File: register.Text, Bits: register.Bits}, true
			}
		}
	}
	return isa.Hidden{}, false
}

func hiddenBits(f *isa.Form) isa.Word {
	var mask isa.Word
	for _, h := range f.Compiled.Hidden {
		mask = mask.Or(h.Bits.Mask())
	}
	return mask
}

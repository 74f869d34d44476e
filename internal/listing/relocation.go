package listing

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// relocationsFrom returns the relocations at or after an offset.
func (f *function) relocationsFrom(offset int) []cubin.Relocation {
	first, _ := slices.BinarySearchFunc(f.Relocations, offset, func(r cubin.Relocation, offset int) int { return cmp.Compare(r.Offset, offset) })
	return f.Relocations[first:]
}

// relocationsAt returns the relocations of the instruction at an offset.
func (f *function) relocationsAt(offset int) []cubin.Relocation {
	from := f.relocationsFrom(offset)
	return from[:len(from)-len(f.relocationsFrom(offset+isa.WordSize))]
}

// relocated returns the relocation that fills a number of the instruction at an offset, or nil.
func (f *function) relocated(offset int, slot *isa.Slot) *cubin.Relocation {
	relocations := f.relocationsAt(offset)
	for i := range relocations {
		if fills(&relocations[i], slot) {
			return &relocations[i]
		}
	}
	return nil
}

func fills(r *cubin.Relocation, slot *isa.Slot) bool {
	field, known := relocatedBits(r)
	return known && r.Symbol != "" && (slot.Kind == isa.Integer || slot.Kind == isa.Float) && !slot.Mask().And(field).IsZero()
}

// relocatedBits returns the bits that the linker or the driver writes. If they are not known, it returns all but
// the scheduling fields.
func relocatedBits(r *cubin.Relocation) (mask isa.Word, known bool) {
	if mask.Lo, mask.Hi = r.Type.Bits(); mask.IsZero() || r.Offset%isa.WordSize != 0 {
		return isa.Scheduling.Mask().Not(), false
	}
	return mask, true
}

// expression writes a relocation's value as an operand: 32@lo(counter), or `(table+0x10).
func (f *function) expression(r *cubin.Relocation) string {
	name, value := r.Type.String(), f.symbolAndAddend(r)
	if strings.Contains(name, "FUNC_DESC") {
		value = "fun@fdesc(" + value + ")"
	}
	switch {
	case strings.Contains(name, "_LO_"):
		return "32@lo(" + value + ")"
	case strings.Contains(name, "_HI_"):
		return "32@hi(" + value + ")"
	}
	return "`(" + value + ")"
}

func (f *function) symbolAndAddend(r *cubin.Relocation) string {
	switch label := f.labelAt(r.Target); {
	case r.Addend == 0:
		return quotedName(r.Symbol)
	case label != "":
		return label
	}
	return fmt.Sprintf("%s%+#x", quotedName(r.Symbol), r.Addend)
}

func (f *function) describe(r *cubin.Relocation) string {
	if r.Symbol == "" {
		return r.Type.String()
	}
	return r.Type.String() + " " + f.symbolAndAddend(r)
}

// relocatedOperand returns what stands for a number that a relocation fills. One in a constant bank fills two.
func (f *function) relocatedOperand(r *cubin.Relocation, slot *isa.Slot) string {
	const lastBankBit = 58
	if strings.Contains(r.Type.String(), "CONST_FIELD") && slot.Mask().Has(lastBankBit) {
		return "bank(" + quotedName(r.Symbol) + ")"
	}
	return f.expression(r)
}

// remarks says what the cubin knows of the instruction at an offset that its text, with or without symbols,
// does not show.
func (f *function) remarks(offset int, inst sass.Inst, symbols bool) string {
	var remarks []string
	for _, r := range f.relocationsAt(offset) {
		switch field, _ := relocatedBits(&r); {
		case symbols && showsRelocation(inst, &r):
			// A value in the bits is an addend in some files and an earlier result in others.
			if held := isa.BitsOf(field).Get(f.word(offset)); held != 0 {
				remarks = append(remarks, fmt.Sprintf("the relocated bits hold %#x", held))
			}
		default:
			remarks = append(remarks, f.describe(&r))
		}
	}
	for _, b := range f.Branches {
		if b.Offset != offset {
			continue
		}
		names := make([]string, len(b.Targets))
		for i, target := range b.Targets {
			names[i] = cmp.Or(f.labelAt(target), "0x"+strconv.FormatInt(int64(target), 16))
		}
		remarks = append(remarks, "targets "+strings.Join(names, ", "))
	}
	return strings.Join(remarks, "; ")
}

package listing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A function is code that is ready to be read, with names for the places that something refers to.
type function struct {
	*cubin.Function
	*codec
	entry  *cubin.Entry // nil for raw words
	index  int          // among the cubin's functions
	labels []label      // by offset, one for each
}

// A label is a place between instructions.
type label struct {
	offset int
	symbol string // its name in the symbol table, if it has one that can stand in a listing
}

const labelStem = ".L_x_"

func (f *function) word(offset int) isa.Word { return isa.LoadWord(f.Code[offset:]) }

// decode returns the zero Inst for a word that is no instruction.
func (f *function) decode(offset int) sass.Inst {
	inst, _ := sass.Decode(f.arch, f.word(offset), uint64(offset))
	return inst
}

func (f *function) findLabels() {
	add := func(offset int, symbol string) {
		if offset >= 0 && offset <= len(f.Code) && offset%isa.WordSize == 0 {
			f.labels = append(f.labels, label{offset, symbol})
		}
	}
	taken := map[string]bool{f.Name: true}
	for _, s := range f.Symbols {
		if taken[s.Name] || !isPlainName(s.Name) {
			s.Name = ""
		}
		taken[s.Name] = true
		add(s.Offset, s.Name)
	}
	for _, r := range f.Relocations {
		if r.Addend != 0 {
			add(r.Target, "")
		}
	}
	for _, b := range f.Branches {
		for _, target := range b.Targets {
			add(target, "")
		}
	}
	for offset := 0; offset < len(f.Code); offset += isa.WordSize {
		if f.branches[f.word(offset).Opcode()] {
			if target, base, ok := f.target(f.decode(offset)); ok && !base {
				add(target, "")
			}
		}
	}
	slices.SortFunc(f.labels, func(a, b label) int {
		if a.offset != b.offset {
			return a.offset - b.offset
		}
		return strings.Compare(b.symbol, a.symbol) // a name before none
	})
	f.labels = slices.CompactFunc(f.labels, func(a, b label) bool { return a.offset == b.offset })
}

// target returns the offset in the function that a relative operand names. It is the base if it is the function's
// start with a register added, as in RET.REL R2 0x0; that is no label, since it stays whatever moves.
func (f *function) target(inst sass.Inst) (offset int, base, ok bool) {
	slot, added := relativeSlot(inst.Form())
	if slot == nil || f.entry == nil || f.relocated(int(inst.Addr()), slot) != nil {
		return 0, false, false
	}
	value := slot.Value(sass.Encode(inst), inst.Addr())
	return int(value), added && value == 0, value >= 0 && value <= int64(len(f.Code)) && value%isa.WordSize == 0
}

// relativeSlot returns the form's relative address, if it has one, and whether a register is added to it.
func relativeSlot(form *isa.Form) (slot *isa.Slot, added bool) {
	if form == nil {
		return nil, false
	}
	for _, o := range slices.Backward(form.Operands) {
		for k := range o.Slots {
			if o.Slots[k].Relative {
				return &o.Slots[k], o.Spaced
			}
		}
	}
	return nil, false
}

// labelFrom returns the index of the first label at or after an offset, and whether it is at the offset.
func (f *function) labelFrom(offset int) (int, bool) {
	return slices.BinarySearchFunc(f.labels, offset, func(l label, offset int) int { return cmp.Compare(l.offset, offset) })
}

func (f *function) appendLabel(dst []byte, index int) []byte {
	if symbol := f.labels[index].symbol; symbol != "" {
		return append(dst, symbol...)
	}
	return strconv.AppendInt(append(dst, labelStem...), int64(index), 10)
}

// labelAt returns the name of the label at an offset, or "".
func (f *function) labelAt(offset int) string {
	if index, ok := f.labelFrom(offset); ok {
		return string(f.appendLabel(nil, index))
	}
	return ""
}

// appendTarget appends the name of an instruction's target as an operand, or nothing if it has no name.
func (f *function) appendTarget(dst []byte, inst sass.Inst) []byte {
	target, base, ok := f.target(inst)
	switch {
	case !ok || base && !isPlainName(f.Name):
		return dst
	case base:
		dst = append(append(dst, "`("...), f.Name...)
	default:
		index, _ := f.labelFrom(target)
		dst = f.appendLabel(append(dst, "`("...), index)
	}
	return append(dst, ')')
}

// isPlainName reports whether a symbol can stand as a label.
func isPlainName(name string) bool {
	for i := range len(name) {
		c := name[i]
		letter := c == '_' || c == '$' || 'a' <= c|0x20 && c|0x20 <= 'z'
		if !letter && (i == 0 || c != '.' && (c < '0' || c > '9')) {
			return false
		}
	}
	return name != ""
}

// printable quotes a name from a file if it could break a line or steer a terminal.
func printable(name string) string {
	if quoted := strconv.Quote(name); len(quoted) != len(name)+2 {
		return quoted
	}
	return name
}

// quotedName is a function's name as one word of a listing.
func quotedName(name string) string {
	if isPlainName(name) {
		return name
	}
	return strconv.Quote(name)
}

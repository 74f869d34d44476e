package codediff

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"github.com/sassatlas/sassatlas/internal/listing"
	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// A row is an instruction as a comparison sees it, with no address in it.
type row struct {
	text    []byte
	targets []int // the indexes of the instructions that it refers to
}

// rows returns a row for each instruction up to the NOPs that pad the function.
func rows(f *program.Function, ignoreScheduling bool) []row {
	all := make([]row, f.Unpadded())
	addresses := map[int]program.Address{}
	for _, a := range f.Addresses().Traced {
		addresses[a.Holder] = a
	}
	text := make([]byte, 0, 64*len(all))
	for i := range all {
		r, in, start := &all[i], &f.Code[i], len(text)
		refer := func(index int) { r.targets = append(r.targets, min(index, len(all))) }
		w := in.Word()
		if a, ok := addresses[i]; ok {
			w = a.Shift(w, -a.Anchor*isa.WordSize)
			refer(a.Anchor)
		}
		if in.Target != nil {
			w = in.TargetSlot().Bits.Set(w, 0)
		}
		if in.Target != nil && !in.Target.Start {
			refer(in.Target.Index)
		}
		text = appendReferences(appendCompared(text, f.Arch, w, ignoreScheduling), in, refer)
		r.text = text[start:]
	}
	return all
}

func appendCompared(dst []byte, arch *sass.Arch, w isa.Word, ignoreScheduling bool) []byte {
	inst, err := sass.Decode(arch, w, 0)
	switch {
	case err != nil && ignoreScheduling:
		return listing.AppendWord(dst, isa.Scheduling.Set(w, 0))
	case err != nil:
		return listing.AppendWord(dst, w)
	case !ignoreScheduling:
		return sass.AppendExact(dst, inst)
	}
	if plain, err := sass.Decode(arch, isa.Reuse.Set(w, 0), 0); err == nil {
		inst = plain
	}
	return sass.AppendNote(sass.AppendFormat(dst, inst), inst)
}

// appendReferences appends the symbols that an instruction is relocated with, and refers to the places that
// it names in its own function.
func appendReferences(dst []byte, in *program.Instruction, refer func(index int)) []byte {
	for _, r := range in.Relocations() {
		dst = fmt.Appendf(dst, " %d", r.Type)
		if r.Target >= 0 {
			refer(r.Target / isa.WordSize)
		} else {
			dst = fmt.Appendf(dst, " %q %d", r.Symbol, r.Addend)
		}
	}
	for _, label := range in.Table() {
		refer(label.Index)
	}
	return dst
}

func digest(rows []row) (sum [sha256.Size]byte) {
	hash := sha256.New()
	var line []byte
	for _, r := range rows {
		line = binary.AppendUvarint(append(append(line, r.text...), 0), uint64(len(r.targets)))
		for _, target := range r.targets {
			line = binary.AppendUvarint(line, uint64(target))
		}
		if len(line) > 4<<10 {
			hash.Write(line)
			line = line[:0]
		}
	}
	hash.Write(line)
	hash.Sum(sum[:0])
	return sum
}

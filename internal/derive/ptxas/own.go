package ptxas

import (
	"encoding/binary"
	"slices"

	"github.com/sassatlas/sassatlas/cubin"
)

// ownWords returns the indexes of a kernel's words that are there for its instruction: those on the instruction's
// line, and two kinds that ptxas's line table misplaces.
//
// Words such as TEX, SULD and HGMMA have no row and fall under the row before them. The marker is there to be that
// row, so all of its span counts but the marker itself. Moves, negations and the like take the line of a load or
// a store. Where only stores follow the instruction, everything between the marker and the first store counts.
func (s Spelling) ownWords(code []byte, marker span, instruction []span) []int {
	marker.start += cubin.InstructionSize
	spans := append([]span{marker}, instruction...)
	if s.endsInPlainStores() {
		spans = append(spans, span{marker.start, nextStore(code, marker.start)})
	}
	end := closingLoop(code)
	var own []int
	for _, sp := range spans {
		for offset := sp.start; offset < min(sp.end, end); offset += cubin.InstructionSize {
			own = append(own, offset/cubin.InstructionSize)
		}
	}
	slices.Sort(own)
	return slices.Compact(own)
}

// endsInPlainStores reports whether the kernel's last part is one or more stores with no guard, and nothing else.
func (s Spelling) endsInPlainStores() bool {
	return s.after == "" &&
		slices.ContainsFunc(s.registers, func(r register) bool { return r.written }) &&
		!slices.ContainsFunc(s.registers, func(r register) bool { return r.written && r.kind == 'p' })
}

// nextStore returns the offset of the first STG at or after from, or 0 if there is none.
func nextStore(code []byte, from int) int {
	for offset := from; offset < len(code); offset += cubin.InstructionSize {
		if op := opcode(code[offset:]); op == 0x386 || op == 0x986 {
			return offset
		}
	}
	return 0
}

// closingLoop returns the offset of the branch to itself that ends every kernel. It and the padding after it
// fall under the last row, whichever that is.
func closingLoop(code []byte) int {
	const paddingOpcode = 0x918
	offset := len(code) - cubin.InstructionSize
	for offset > 0 && opcode(code[offset:]) == paddingOpcode {
		offset -= cubin.InstructionSize
	}
	return offset
}

func opcode(word []byte) uint16 { return binary.LittleEndian.Uint16(word) & 0xfff }

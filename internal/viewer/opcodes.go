package viewer

import (
	"fmt"
	"slices"

	"github.com/sassatlas/sassatlas/isa"
)

// The map has a cell for each value of an opcode's low bits, which the variants of an instruction mostly share.
const (
	mapCells   = 1 << 9
	mapColumns = 16
)

type opcodeMap struct {
	Columns []string
	Rows    []group[[]group[opcodeLink]] // cells, each with its opcodes by mnemonic
}

type opcodeLink struct {
	Opcode   isa.Opcode
	Mnemonic string // empty if nvdisasm prints nothing for it
	Anchor   string
}

// Digits gives the opcode's bits above the cell's, as the hex digits that begin it.
func (l opcodeLink) Digits() string { return fmt.Sprintf("%02x", uint16(l.Opcode)>>8) }

func (s *Site) addOpcodeMap(a *arch) {
	s.addPage(a.Name()+"/opcodes.html", "opcodes", func() page {
		var cells [mapCells][]opcodeLink
		for _, f := range a.Arch.Spec().Forms {
			cell := &cells[f.Opcode()%mapCells]
			if !slices.ContainsFunc(*cell, func(l opcodeLink) bool { return l.Opcode == f.Opcode() && l.Mnemonic == f.Mnemonic }) {
				*cell = append(*cell, opcodeLink{f.Opcode(), f.Mnemonic, a.Anchor(f)})
			}
		}
		for _, opcode := range a.Arch.Spec().Unprinted {
			cells[opcode%mapCells] = append(cells[opcode%mapCells], opcodeLink{Opcode: opcode})
		}
		var body opcodeMap
		for column := range mapColumns {
			body.Columns = append(body.Columns, fmt.Sprintf("%x", column))
		}
		for start := 0; start < mapCells; start += mapColumns {
			row, used := group[[]group[opcodeLink]]{Name: fmt.Sprintf("%03x", start)}, false
			for _, cell := range cells[start : start+mapColumns] {
				row.Rows = append(row.Rows, groupBy(cell, func(l opcodeLink) string { return l.Mnemonic }))
				used = used || cell != nil
			}
			if used {
				body.Rows = append(body.Rows, row)
			}
		}
		return page{Title: "Opcodes of " + a.Name(), Summary: "The opcode map of " + a.Label() + ".", Section: "opcodes", Arch: a, Body: body}
	})
}

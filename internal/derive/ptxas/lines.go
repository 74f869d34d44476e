package ptxas

import (
	"bytes"
	"debug/dwarf"
	"debug/elf"
	"encoding/binary"
	"errors"
	"io"
)

// A span is the bytes [start, end) of a function's code.
type span struct{ start, end int }

// debug/dwarf reaches a line table only through a compilation unit, and ptxas -lineinfo writes none.
// This unit has one attribute, which points to the start of .debug_line.
var (
	unitAbbrev = []byte{1, byte(dwarf.TagCompileUnit), 0, byte(dwarf.AttrStmtList), 0x06 /* DW_FORM_data4 */, 0, 0, 0}
	unitInfo   = []byte{12, 0, 0, 0 /* length */, 2, 0 /* version */, 0, 0, 0, 0, 8 /* address size */, 1, 0, 0, 0, 0}
)

// readLines returns the code that a cubin's line table gives to each source line.
func readLines(cubin []byte) (map[int][]span, error) {
	// ptxas 12 keeps its own version in e_version, which debug/elf refuses.
	const versionOffset = 20
	cubin = bytes.Clone(cubin)
	binary.LittleEndian.PutUint32(cubin[versionOffset:], uint32(elf.EV_CURRENT))
	file, err := elf.NewFile(bytes.NewReader(cubin))
	if err != nil {
		return nil, err
	}
	section := file.Section(".debug_line")
	if section == nil {
		return nil, errors.New("the cubin has no line table")
	}
	table, err := section.Data()
	if err != nil {
		return nil, err
	}
	data, err := dwarf.New(unitAbbrev, nil, nil, unitInfo, table, nil, nil, nil)
	if err != nil {
		return nil, err
	}
	unit, err := data.Reader().Next()
	if err != nil {
		return nil, err
	}
	rows, err := data.LineReader(unit)
	if err != nil {
		return nil, err
	}
	spans := map[int][]span{}
	last := dwarf.LineEntry{EndSequence: true}
	for {
		var row dwarf.LineEntry
		if err := rows.Next(&row); errors.Is(err, io.EOF) {
			return spans, nil
		} else if err != nil {
			return nil, err
		}
		if !last.EndSequence {
			spans[last.Line] = append(spans[last.Line], span{int(last.Address), int(row.Address)})
		}
		last = row
	}
}

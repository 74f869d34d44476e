package module

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/launch"
	"github.com/sassatlas/sassatlas/internal/nvelf"
	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/internal/records"
	"github.com/sassatlas/sassatlas/isa"
)

// A functionPrinter declares one function.
type functionPrinter struct {
	*printer
	*program.Function
	ownTables bool // every function of the module has its jump tables in its own bank

	section   int
	info      *cubin.Section // the null section if it has none
	addresses program.Addresses
	bank0     []namedRange
}

func (f *functionPrinter) print() {
	f.section, f.addresses = f.Stored.Section, f.Addresses()
	f.info = &f.m.Sections[f.sectionOf[part{functionInfo, f.section}]]
	_ = f.LoadMarks() // an attribute that is not understood keeps the code from moving
	f.linef("")
	if name := program.Demangle(f.Name); name != f.Name {
		f.linef("// %s", program.Printable(name))
	}
	directive, bind := ".func", ""
	if f.Stored.Kernel {
		directive = ".kernel"
	}
	if symbol := f.index.Symbol(f.section); symbol < len(f.symbols) {
		bind = bindOption(f.symbols[symbol].Bind)
	}
	f.linef("%s %s%s", directive, quoted(f.Name), bind)
	if f.Stored.Kernel {
		f.signature()
	}
	f.resources()
	pooled := f.pool()
	f.instructions()
	f.remember(!pooled && f.addresses.PointerCalls != nil)
}

func (f *functionPrinter) resources() {
	f.linef("%s.registers %d", indent, f.index.Registers(f.section))
	if shared := f.sectionOf[part{sharedSection, f.section}]; shared != 0 {
		f.linef("%s.shared %d align=%d", indent, f.index.Shared(f.section), max(f.m.Sections[shared].Align, 1))
	}
	if size, _ := f.index.Number(f.section, nvelf.FrameSize); size != 0 {
		f.linef("%s.stack %d", indent, size)
	}
}

// declare leaves a place in the frame for the attributes with a code, if they are exactly these.
func (f *functionPrinter) declare(code uint8, want []cubin.Attribute) bool {
	list := f.info.Attributes
	at := slices.IndexFunc(list, hasCode(code))
	if at < 0 || len(want) == 0 || at+len(want) > len(list) || slices.ContainsFunc(list[at+len(want):], hasCode(code)) {
		return false
	}
	same := func(a, b cubin.Attribute) bool {
		return a.Format == b.Format && a.Code == b.Code && bytes.Equal(a.Value, b.Value)
	}
	place, found := declared(code), slices.Clone(list[at:at+len(want)])
	if !slices.EqualFunc(found, want, same) {
		slices.Reverse(found)
		place.Value = reversed
	}
	if !slices.EqualFunc(found, want, same) {
		return false
	}
	f.info.Attributes = replaceAttributes(list, code, place)
	return true
}

func (f *functionPrinter) signature() {
	for _, c := range launch.Constants(f.m.SM()) {
		f.bank0 = append(f.bank0, namedRange{0, int64(c.Offset), int64(c.Size), c.Name})
	}
	f.params()
	var s signature
	registers := f.index.Registers(f.section)
	for which, b := range bounds {
		sizes := f.sizes(b.code)
		if bound(which) != clusterSize && registers > records.RegistersFor(volume(sizes)) {
			continue
		}
		if _, explicit := f.index.Attribute(f.section, attributeExplicitCluster); bound(which) == clusterSize && !explicit {
			continue
		}
		if sizes != nil && f.declare(b.code, []cubin.Attribute{sizedAttribute(b.code, sizes...)}) {
			s.bounds[which] = sizes
			f.linef("%s%s %d, %d, %d", indent, b.directive, sizes[0], sizes[1], sizes[2])
		}
	}
	f.declare(attributeExplicitCluster, s.attributes()[attributeExplicitCluster])
	if f.declare(nvelf.MaxRegisters, s.attributes()[nvelf.MaxRegisters]) {
		return
	}
	most := f.index.Count(f.section, nvelf.MaxRegisters)
	s.maxRegisters.n = most
	if most >= max(registers, 1) && most <= mostRegisters && f.declare(nvelf.MaxRegisters, s.attributes()[nvelf.MaxRegisters]) {
		f.linef("%s.maxregisters %d", indent, most)
	}
}

// sizes returns the value of a bound, or nil if there is none that a text could give.
func (f *functionPrinter) sizes(code uint8) []uint32 {
	value, _ := f.index.Attribute(f.section, code)
	if len(value) != 12 {
		return nil
	}
	sizes := []uint32{le.Uint32(value), le.Uint32(value[4:]), le.Uint32(value[8:])}
	if slices.Min(sizes) == 0 || slices.Max(sizes) > mostThreads || volume(sizes) > mostThreads {
		return nil
	}
	return sizes
}

// params gives each a name with its number, and a type of its size: a cubin keeps no more.
func (f *functionPrinter) params() {
	s := signature{params: readParamRecords(f.info.Attributes)}
	base, size := paramBank(f.info.Attributes)
	end := int64(0)
	for _, p := range s.params {
		if p.offset < end || p.size == 0 {
			return
		}
		end = p.offset + p.size
	}
	if size != s.paramSize() || size > mostParams || !f.declare(attributeParam, s.paramAttributes()) {
		return
	}
	end = 0
	for i, p := range s.params {
		name := "param" + strconv.Itoa(i)
		f.linef("%s.param %s", indent, paramLine(p, name, end, int64(launch.ParamOffset(f.m.SM()))))
		f.bank0, end = append(f.bank0, namedRange{0, int64(base) + p.offset, p.size, name}), p.offset+p.size
	}
}

// paramLine spells a parameter, after others that reach up to end.
func paramLine(p param, name string, end, base int64) string {
	line, align := fmt.Sprintf("b8[%d] %s", p.size, name), int64(1)
	if p.size <= 8 && p.size&(p.size-1) == 0 && p.offset%p.size == 0 {
		line, align = fmt.Sprintf("b%d %s", 8*p.size, name), p.size
	}
	if alignUp(base+end, align) != base+p.offset {
		line += " offset=" + integer(p.offset)
	}
	if p.space != 0 {
		line += " space=" + spell(memorySpaces, p.space)
	}
	if p.pointee != 1 {
		line += " pointee=" + integer(p.pointee)
	}
	return line
}

// tablesAreOwn is false if the linker has moved a function's jump table to the bank of the kernels that call it.
func (p *printer) tablesAreOwn() bool {
	return !slices.ContainsFunc(p.c.Functions, func(f cubin.Function) bool {
		return len(f.Branches) > 0 && p.sectionOf[part{poolSection, f.Section}] == 0
	})
}

// pool declares the function's own constants, if every offset of code among them can be written as a label.
func (f *functionPrinter) pool() bool {
	section := f.sectionOf[part{poolSection, f.section}]
	s := &f.m.Sections[section]
	relocated := len(f.m.Sections[f.sectionOf[part{relSection, section}]].Relocations) +
		len(f.m.Sections[f.sectionOf[part{relaSection, section}]].Relocations)
	if section == 0 || len(s.Data) == 0 || len(s.Data) > bankSize || relocated > 0 || !f.ownTables {
		return false
	}
	items, ok := f.poolItems(s.Data)
	if !ok || len(f.Stored.Branches) > 0 && !f.declare(nvelf.IndirectBranches, branchAttributes(f.Function)) {
		return false
	}
	// Code holds the offset of each piece as a number. So a table that grows must not push the next piece away.
	align := fmt.Sprintf(" align=%d", max(s.Align, 1))
	piece := func(offset int) {
		f.linef("%s.pool offset=%s%s", indent, integer(int64(offset)), align)
		align = ""
	}
	at := 0
	for _, it := range append(items, item{offset: len(s.Data)}) {
		if it.offset > at {
			piece(at)
			f.data(s.Data[at:it.offset], nil, f.numberRows)
		}
		if it.size > 0 {
			piece(it.offset)
			directive, labels, _ := strings.Cut(it.line, " ")
			f.rows(directive+" ", strings.Fields(labels))
		}
		at = it.offset + it.size
	}
	s.Data = nil
	return true
}

// poolItems finds the jump tables and the pointers to local functions. It fails if one may be in several places.
func (f *functionPrinter) poolItems(bank []byte) (items []item, ok bool) {
	owners, lines := map[string]int{}, map[string]string{}
	for i := range f.Code {
		var table []byte
		line := ".u32"
		for _, l := range f.Code[i].Table() {
			table, line = le.AppendUint32(table, uint32(l.Index*isa.WordSize)), line+" "+l.Name
		}
		if table != nil {
			owners[string(table)]++
			lines[string(table)] = line
		}
	}
	for table, most := range owners {
		before := len(items)
		for at := 0; at+len(table) <= len(bank); at += 4 {
			if string(bank[at:at+len(table)]) == table {
				items = append(items, item{at, len(table), lines[table]})
			}
		}
		if found := len(items) - before; found == 0 || found > most {
			return nil, false
		}
	}
	if f.addresses.PointerCalls != nil {
		for _, p := range f.index.Pointers(f.section) {
			label := f.LabelAt(int(f.symbols[p.Symbol].Value / isa.WordSize))
			if label == nil {
				return nil, false
			}
			items = append(items, item{p.At, 8, ".u64 " + label.Name})
		}
	}
	slices.SortFunc(items, func(a, b item) int { return cmp.Compare(a.offset, b.offset) })
	for n := 1; n < len(items); n++ {
		if items[n].offset < items[n-1].offset+items[n-1].size {
			return nil, false
		}
	}
	return items, true
}

// remember prepares what the frame keeps of the code: enough to tell what an edit has changed and moved.
func (f *functionPrinter) remember(callsPointers bool) {
	lines := &printer{}
	option := ""
	if callsPointers {
		option = " pointers"
	}
	code := f.Stored.Code
	lines.linef("%s.code %s size=%s sha256=%s%s", indent, quoted(f.Name), integer(int64(len(code))), checksum(code), option)
	var labels []string
	for _, l := range f.Labels {
		labels = append(labels, l.Name+"="+integer(int64(f.Addr(l.Index))))
	}
	lines.rows(".labels ", labels)
	var listed []isa.Word
	offsets := map[isa.Word][]string{}
	for i := range f.Code {
		if in := &f.Code[i]; in.Marks() != nil || records.Concerns(in) {
			if offsets[in.Word()] == nil {
				listed = append(listed, in.Word())
			}
			offsets[in.Word()] = append(offsets[in.Word()], integer(int64(f.Addr(i))))
		}
	}
	for _, word := range listed {
		lines.rows(".listed "+word.String()+" ", offsets[word])
	}
	f.code[f.section], f.m.Sections[f.section].Data = lines.out, nil
}

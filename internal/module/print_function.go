package module

import (
	"bytes"
	"debug/elf"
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
	f.features()
	pooled := f.pool()
	f.instructions()
	f.remember(!pooled && f.addresses.PointerCalls != nil)
}

func (f *functionPrinter) resources() {
	f.linef("%s.registers %d", indent, f.index.Registers(f.section))
	if shared := f.sectionOf[part{sharedSection, f.section}]; shared != 0 && !f.sharedVariables(shared) {
		f.linef("%s.shared %d align=%d", indent, f.index.Shared(f.section), max(f.m.Sections[shared].Align, 1))
	}
	if size, _ := f.index.Number(f.section, nvelf.FrameSize); size != 0 {
		f.linef("%s.stack %d", indent, size)
	}
}

// sharedVariables declares those that the linker is still to lay out, and reports whether they fill the section.
func (f *functionPrinter) sharedVariables(section int) bool {
	var lines []string
	end := int64(0)
	for _, index := range slices.Sorted(slices.Values(f.symbolsIn(section))) {
		s := &f.symbols[index]
		align := int64(s.Value)
		isNamed := strings.HasPrefix(s.Name, "$") && isOperandName(s.Name) && f.symbolNamed[s.Name] == index
		if !isNamed || s.Type != symbolVariable || align < 1 || align&(align-1) != 0 || s.Size > mostBytes {
			return false
		}
		lines = append(lines, fmt.Sprintf("%s.shared %s size=%d align=%d", indent, s.Name, s.Size, align))
		end = alignUp(end, align) + int64(s.Size)
	}
	if f.bare || f.m.Type != elf.ET_REL || !f.Stored.Kernel || lines == nil || uint64(end) > f.m.Sections[section].Size {
		return false
	}
	f.linef("%s", strings.Join(lines, "\n"))
	return uint64(end) == f.m.Sections[section].Size
}

// featureCodes lists the attributes that say more than the code shows, and hold no offset or symbol.
var featureCodes = []uint8{0x2b, 0x3f, nvelf.BlockInitCount, 0x4f, attributeSparseMask, 0x51, 0x52, 0x5b, 0x62}

// features declares those attributes, and the calls to the driver, whose slots the code gives as plain numbers.
func (f *functionPrinter) features() {
	for _, a := range slices.Clone(f.info.Attributes) {
		isUnset := a.Format != nvelf.FormatNone && isZero(a.Value)
		if slices.Contains(featureCodes, a.Code) && !isUnset && f.declare(a.Code, []cubin.Attribute{a}) {
			f.linef("%s.attribute %s%s", indent, spell(infoNames(), a.Code), attributeValue(f.info, a, nil))
		}
	}
	var callees []string
	externs, _ := f.index.Attribute(f.section, nvelf.Externs)
	for field := range slices.Chunk(externs[:len(externs)&^3], 4) {
		symbol := int(le.Uint32(field))
		_, hasSlot := f.printer.addresses[symbol]
		if space, ok := f.externSpace(symbol); ok && space == codeSpace && hasSlot {
			callees = append(callees, f.symbol(symbol))
		}
	}
	f.rows(".calls ", callees)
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

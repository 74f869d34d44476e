package module

import (
	"cmp"
	"debug/elf"
	"regexp"

	"github.com/sassatlas/sassatlas/internal/launch"
)

var sizeOption = regexp.MustCompile(`(?i)\bsize\s*=`)

// readShared reads .shared BYTES, or .shared NAME size=BYTES for a variable. Both take align=.
func (b *builder) readShared(ev evaluator) {
	f := b.current
	if !sizeOption.MatchString(ev.text) {
		f.shared.read(ev, 0, mostBytes)
		ev.options(map[string]func(){"align=": func() { f.sharedAlign = ev.alignment() }})
		return
	}
	b.kernelOnly(ev)
	v := &variable{at: ev.statement, name: ev.word(), bind: elf.STB_LOCAL}
	ev.pos = 0
	v.definition = b.define(ev.cursor)
	v.definition.kind = address // until it has its place
	ev.options(map[string]func(){
		"size=":  func() { v.size = ev.read(0, mostBytes) },
		"align=": func() { v.align = ev.alignment() },
	})
	f.sharedVariables = append(f.sharedVariables, v)
}

// placeShared lays out a kernel's shared variables, after the bytes that have no name. Those count the ones that the
// system reserves. In a relocatable cubin the linker lays them out, and adds what is reserved.
func (b *builder) placeShared(f *function) {
	if f.shared.at == nil && f.sharedVariables == nil || f.stored != nil && f.shared.n == 0 && f.sharedVariables == nil {
		return
	}
	isNew := b.sectionOf[part{sharedSection, f.section}] == 0
	section := b.section(sharedSection, f.section)
	s := &b.m.Sections[section]
	if isNew && f.sharedVariables == nil {
		s.Align = uint64(cmp.Or(f.sharedAlign, widestLoad))
	}
	s.Align = max(s.Align, uint64(f.sharedAlign))
	reserved, end := int64(launch.ReservedShared(b.target.SM)), int64(f.shared.n)
	if b.relocatable != nil && uint64(end) != s.Size {
		b.failf(cmp.Or(f.shared.at, f.heading),
			"the linker lays out shared memory by its variables, so name what you add: .shared NAME size=BYTES")
	}
	for _, v := range f.sharedVariables {
		v.align = cmp.Or(v.align, naturalAlignment(v.size))
		s.Align, f.shared.at = max(s.Align, uint64(v.align)), v.at
		if b.relocatable == nil {
			end = max(end, reserved)
		}
		offset := alignUp(end, v.align)
		v.definition.value, end = value{n: offset}, min(offset+v.size, mostBytes)
		if b.relocatable != nil {
			v.name, v.section, v.offset = "$"+f.name+"$"+v.name, section, v.align // the value is the alignment
			v.definition.value = value{kind: address, symbol: b.addSymbol(b.variableSymbol(v)), n: reserved}
			s.Size = uint64(end)
		}
	}
	f.shared.n = int(end)
}

package emulate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/launch"
	"github.com/sassatlas/sassatlas/internal/nvelf"
)

// A Kernel is a function that can be launched, with what its cubin says of it.
type Kernel struct {
	Name   string
	Params []Param

	module      *Module
	entry       *function
	paramOffset int
	stack       int // bytes that a thread needs, or unbounded
	maxThreads  Dim // zero where the kernel sets no rule
	exactBlock  Dim
	cluster     Dim

	usesReservedShared bool
}

// A Param is the place of one parameter, counted from the first.
type Param struct{ Offset, Size int }

// Codes of the attributes that only a launch reads.
const (
	attributeParamBank      = 0x0a
	attributeParam          = 0x17
	attributeLargeParam     = 0x45
	attributeCluster        = 0x3d
	attributeReservedShared = 0x41
)

// unbounded is the stack size that ptxas records for a kernel that recurses.
const unbounded = -1

// Kernel returns the kernel with a mangled name.
func (m *Module) Kernel(name string) (*Kernel, error) {
	i := slices.IndexFunc(m.functions, func(f *function) bool { return f.stored.Name == name })
	if i < 0 || !m.functions[i].stored.Kernel {
		return nil, fmt.Errorf("%q is no kernel; the kernels are %s", name, strings.Join(m.Kernels(), ", "))
	}
	k := &Kernel{Name: name, module: m, entry: m.functions[i], paramOffset: launch.ParamOffset(m.elf.SM())}
	for _, s := range m.elf.Sections {
		for _, a := range s.Attributes {
			switch s.Name {
			case ".nv.info":
				k.readModuleAttribute(a)
			case ".nv.info." + name:
				k.readAttribute(a)
			}
		}
	}
	return k, nil
}

func (k *Kernel) readModuleAttribute(a cubin.Attribute) {
	if a.Code != nvelf.MinStackSize || len(a.Value) != 8 {
		return
	}
	symbols, owner := k.module.elf.Symbols(), int(le.Uint32(a.Value))
	if owner < len(symbols) && symbols[owner].Name == k.Name {
		k.stack = max(int(int32(le.Uint32(a.Value[4:]))), unbounded)
	}
}

func (k *Kernel) readAttribute(a cubin.Attribute) {
	if a.Code == attributeParamBank && len(a.Value) == 8 {
		k.paramOffset = int(le.Uint16(a.Value[4:]))
	}
	k.usesReservedShared = k.usesReservedShared || a.Code == attributeReservedShared
	if len(a.Value) != 12 {
		return
	}
	words := Dim{int(le.Uint32(a.Value)), int(le.Uint32(a.Value[4:])), int(le.Uint32(a.Value[8:]))}
	switch a.Code {
	case attributeParam:
		k.addParam(a.Value, words[2]>>18)
	case attributeLargeParam:
		k.addParam(a.Value, words[2]&0xffff)
	case nvelf.MaxThreads:
		k.maxThreads = words
	case nvelf.RequiredThreads:
		k.exactBlock = words
	case attributeCluster:
		k.cluster = words
	}
}

func (k *Kernel) addParam(record []byte, size int) {
	ordinal := int(le.Uint16(record[4:]))
	k.Params = append(k.Params, make([]Param, max(ordinal+1-len(k.Params), 0))...)
	k.Params[ordinal] = Param{int(le.Uint16(record[6:])), size}
}

// registers returns how many R registers a thread has. A cubin need not say.
func (k *Kernel) registers() int {
	if n := k.entry.stored.Registers; n > 0 && n < maxRegisters {
		return n
	}
	return maxRegisters
}

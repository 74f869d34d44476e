// Package sass decodes, formats, parses and encodes NVIDIA GPU instructions, driven by a spec alone.
//
// Everything in it is safe for concurrent use.
package sass

import (
	"sync"
	"sync/atomic"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/specs"
)

// An Arch is a spec made ready for decoding and encoding.
type Arch struct {
	spec     *isa.Spec
	byOpcode [isa.Opcodes][]*form

	index     sync.Once
	mnemonics map[string][]*form // see byMnemonic
	matchers  sync.Pool
}

// A form is an isa.Form with what the codec works out ahead of time.
type form struct {
	*isa.Form
	arch   *Arch
	checks []*isa.Lookup // the lookups that have illegal entries
	made   atomic.Pointer[tables]

	prepared atomic.Pointer[grammar]
	analysed atomic.Pointer[effects]
}

var opened sync.Map // *Arch by *isa.Spec

// Open returns the architecture with the given name, such as "sm_90", from the embedded specs.
func Open(name string) (*Arch, error) {
	spec, err := specs.Load(name)
	if err != nil {
		return nil, err
	}
	arch, ok := opened.Load(spec)
	if !ok {
		arch, _ = opened.LoadOrStore(spec, NewArch(spec))
	}
	return arch.(*Arch), nil
}

// NewArch prepares a spec, which must not change afterwards.
func NewArch(spec *isa.Spec) *Arch {
	a := &Arch{spec: spec}
	for _, f := range spec.Forms {
		ready := &form{Form: f, arch: a}
		for _, l := range f.Lookups() {
			if l.Restricts() {
				ready.checks = append(ready.checks, l)
			}
		}
		a.byOpcode[f.Opcode()] = append(a.byOpcode[f.Opcode()], ready)
	}
	return a
}

// Spec returns the spec that the architecture was made from.
func (a *Arch) Spec() *isa.Spec { return a.spec }

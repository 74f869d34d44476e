package isa

import "strings"

// A Hint says what an opcode that nvdisasm leaves unprinted is on other architectures. It need not be that on this one.
type Hint struct {
	Opcode   Opcode
	Mnemonic string
	Archs    []string // a few of those that have the mnemonic at the opcode, the nearest first
}

// HintFor returns a clause such as "a hint, not a fact: on sm_80, sm_86 it is F2FP", or "" if the opcode has no hint.
func (s *Spec) HintFor(opcode Opcode) string {
	for _, h := range s.Hints {
		if h.Opcode == opcode {
			return "a hint, not a fact: on " + strings.Join(h.Archs, ", ") + " it is " + h.Mnemonic
		}
	}
	return ""
}

func (r *reader) hint(in *scanner) {
	h := Hint{Opcode: Opcode(in.number(in.word(), 13)), Mnemonic: in.word()}
	h.Archs, in.rest = strings.Fields(in.rest), ""
	if len(h.Archs) == 0 {
		in.fail("a hint needs a mnemonic and an architecture")
	}
	r.spec.Hints = append(r.spec.Hints, h)
}

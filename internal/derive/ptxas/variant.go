package ptxas

import (
	"fmt"
	"slices"
)

// An origin is where a kernel gets one input of its instruction.
type origin uint8

const (
	fromMemory    origin = iota // a load, which gives an ordinary register
	fromSmall                   // a small integer
	fromFloat                   // the bits of a short float, or of a pair of equal ones
	fromParameter               // a kernel parameter, which lies in constant memory
	fromUniform                 // a value computed from a parameter, which fits a uniform register
)

// floatBits are immediates that fit the fields of floating-point instructions, by the type letter of the register.
var floatBits = map[byte]string{
	'h': "0x4200", 'r': "0x42004200", 'l': "0x4040000040400000", 'f': "0x40400000", 'd': "0x4008000000000000",
}

// maxVaried is how many inputs are varied. Instructions with more take vectors, which are always registers.
const maxVaried = 4

// Variants returns copies of the spelling in which one input at a time is an immediate, a constant or uniform, and one
// in which all are uniform. They lead ptxas to an instruction's other forms. Their Text is that of s.
func (s Spelling) Variants() []Spelling {
	var inputs []int
	for i, r := range s.registers {
		if r.read && floatBits[r.kind] != "" {
			inputs = append(inputs, i)
		}
	}
	if len(inputs) == 0 || len(inputs) > maxVaried {
		return nil
	}
	var all []Spelling
	for _, i := range inputs {
		for from := fromSmall; from <= fromUniform; from++ {
			if kind := s.registers[i].kind; from != fromSmall || kind != 'f' && kind != 'd' {
				all = append(all, s.withOrigin(from, i))
			}
		}
	}
	uniform := s.withOrigin(fromUniform, inputs...)
	uniform.uniformResults = true
	all = append(all, uniform)
	for _, i := range inputs {
		all = append(all, uniform.withOrigin(fromSmall, i))
	}
	return all
}

func (s Spelling) withOrigin(from origin, inputs ...int) Spelling {
	s.registers, s.isVariant = slices.Clone(s.registers), true
	for _, i := range inputs {
		s.registers[i].origin = from
	}
	return s
}

var bitTypes = map[byte]string{'h': "b16", 'r': "b32", 'f': "b32", 'u': "b32", 'l': "b64", 'd': "b64", 'w': "b64"}

// salts change every register of a parameter.
var salts = map[string]string{"b16": "0x10", "b32": "0x10", "b64": "0x1000000010"}

// load returns the statements that give input number n its value, and the kernel parameter that they need, if any.
func (r register) load(n int) (statements, parameter string) {
	bits := bitTypes[r.kind]
	switch {
	case r.origin == fromSmall:
		return fmt.Sprintf("mov.%s %s, 48; ", bits, r.name), ""
	case r.origin == fromFloat:
		return fmt.Sprintf("mov.%s %s, %s; ", bits, r.name, floatBits[r.kind]), ""
	case r.origin == fromMemory && r.kind == 'p':
		return fmt.Sprintf("ld.volatile.global.b32 %%t, %s; setp.ne.b32 %s, %%t, 0; ", slotAddress(n), r.name), ""
	case r.origin == fromMemory:
		return fmt.Sprintf("ld.volatile.global.%s %s, %s; ", registerTypes[r.kind], r.name, slotAddress(n)), ""
	}
	statements = fmt.Sprintf("ld.param.%s %s, [in%d]; ", bits, r.name, n)
	if r.origin == fromUniform {
		// A bare parameter would be loaded where it is used, and count as part of the instruction.
		statements += fmt.Sprintf("xor.%[1]s %[2]s, %[2]s, %[3]s; ", bits, r.name, salts[bits])
	}
	return statements, fmt.Sprintf(", .param .%s in%d", bits, n)
}

// store returns the statements that keep result number n alive. A uniform result first meets a value of the thread's
// own, in an instruction that can take a uniform register; otherwise ptxas would compute it in an ordinary one.
func (r register) store(n int, uniform bool) string {
	if r.kind == 'p' {
		return fmt.Sprintf("@%s st.volatile.global.b64 %s, %%base; ", r.name, slotAddress(n))
	}
	mix := ""
	if uniform && bitTypes[r.kind] == "b32" {
		mix = fmt.Sprintf("mov.u32 %%t, %%tid.x; prmt.b32 %[1]s, %%t, %[1]s, 0x6543; ", r.name)
	}
	return mix + fmt.Sprintf("st.volatile.global.%s %s, %s; ", registerTypes[r.kind], slotAddress(n), r.name)
}

// slotAddress is where a kernel keeps register number n in memory.
func slotAddress(n int) string { return fmt.Sprintf("[%%base+%d]", 16*n) }

package listing

import (
	"slices"

	"github.com/sassatlas/sassatlas/sass"
)

// A role is what an instruction means to the code around it. No bit says that, so roles is the one place outside
// the solver that names mnemonics.
type role uint8

const (
	noRole          role = iota
	pads                 // fills the end of a function
	exits                // .nv.info lists each one of a kernel
	calls                // returns to an address that earlier instructions load
	loadsConstant        // may load such an address
	readsOwnAddress      // puts its own address, or its target, in a register
	jumpsIndirectly      // adds a register and an offset to its own address
	takesMask            // .nv.info repeats the register that holds its mask of threads
)

var roles = map[string]struct {
	role     role
	modifier string // that it must have, if any
}{
	"NOP":      {role: pads},
	"EXIT":     {role: exits},
	"CALL":     {role: calls},
	"MOV":      {role: loadsConstant},
	"UMOV":     {role: loadsConstant},
	"IMAD":     {loadsConstant, "MOV"},
	"LEPC":     {role: readsOwnAddress},
	"ULEPC":    {role: readsOwnAddress},
	"BRX":      {role: jumpsIndirectly},
	"BRXU":     {role: jumpsIndirectly},
	"WARPSYNC": {role: takesMask},
}

func roleOf(inst sass.Inst) role {
	r := roles[inst.Mnemonic()]
	if r.modifier != "" && (lastInteger(inst.Form()) == nil || !slices.Contains(inst.Modifiers(), r.modifier)) {
		return noRole
	}
	return r.role
}

package ptxas

import (
	"fmt"
	"strings"
)

// A kernel has four parts. Each is given a source line of its own with .loc, which the cubin's line table repeats.
const (
	partLoads  = iota
	partMarker // one word with a side effect; see ownWords
	partInstruction
	partStores
	partCount
)

// sourceLine numbers the parts of all the kernels in a module, from 1.
func sourceLine(kernel, part int) int { return kernel*partCount + part + 1 }

func kernelName(kernel int) string { return fmt.Sprintf("k%d", kernel) }

var registerTypes = map[byte]string{
	'p': "pred", 'b': "b8", 'h': "b16", 'r': "b32", 'l': "b64", 'q': "b128", 'f': "f32", 'd': "f64", 'u': "b32", 'w': "b64",
}

// module returns PTX with a kernel for each spelling.
func module(version, target string, spellings []Spelling) string {
	var b strings.Builder
	fmt.Fprintf(&b, ".version %s .target %s .address_size 64 .file 1 \"parts\"\n", version, target)
	for i, s := range spellings {
		b.WriteString(s.kernel(i))
	}
	return b.String()
}

// spellingAt returns the number of the spelling that gave a line of a module, or -1.
// The directives take one line, and each kernel one for its head and one for each part.
func spellingAt(line int) int {
	if line < 2 {
		return -1
	}
	return (line - 2) / (1 + partCount)
}

// prologue gives each thread an address of its own, or ptxas would know that all threads load the same values.
// Its store takes the setting up of global memory access, which would otherwise fall to the instruction.
const prologue = "ld.param.b64 %base, [base]; mov.u32 %t, %tid.z; mad.wide.u32 %base, %t, 1024, %base; " +
	"st.volatile.global.b32 [%base], %t;"

// kernel returns the PTX of kernel number n. Its loads and stores are volatile,
// so ptxas can neither fold the instruction's inputs nor drop its results.
func (s Spelling) kernel(n int) string {
	var parameters, declarations, loads, stores strings.Builder
	for i, r := range s.registers {
		fmt.Fprintf(&declarations, ".reg .%s %s; ", registerTypes[r.kind], r.name)
		if r.read {
			statements, parameter := r.load(i)
			loads.WriteString(statements)
			parameters.WriteString(parameter)
		}
		if r.written {
			stores.WriteString(r.store(i, s.uniformResults))
		}
	}
	loc := func(part int) string { return fmt.Sprintf("\n.loc 1 %d 0", sourceLine(n, part)) }
	return strings.Join([]string{
		fmt.Sprintf(".visible .entry %s(.param .b64 base%s, .param .b64 argument)", kernelName(n), &parameters),
		fmt.Sprintf(".maxnreg %d {", s.registerLimit()),
		".reg .b64 %base; .reg .b32 %t; .reg .pred %more;", declarations.String(),
		loc(partLoads), prologue, loads.String(), s.before,
		loc(partMarker), "pmevent 15;",
		loc(partInstruction), s.Text + ";",
		loc(partStores), s.after, stores.String(), "ret; }\n",
	}, " ")
}

// registerLimit returns the limit that the kernel declares, without which setmaxnreg is ignored.
// The widest wgmma needs 128 registers for its accumulator alone.
func (s Spelling) registerLimit() int {
	if len(s.registers) > 90 {
		return 255
	}
	return 128
}

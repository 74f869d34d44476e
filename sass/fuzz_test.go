package sass_test

import (
	"errors"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

var fuzzedArchs = []string{"sm_75", "sm_86", "sm_90", "sm_120"}

// A line is refused with a place and a cause, or gives a valid word that its exact text gives again.
func FuzzParse(f *testing.F) {
	for n, name := range fuzzedArchs {
		for i, inst := range examples(f, open(f, name)) {
			if i%8 == 0 {
				f.Add(uint8(n), sass.FormatExact(inst))
			}
		}
	}
	for _, c := range refusals {
		f.Add(uint8(1), c.line)
	}
	f.Add(uint8(1), "/*0010*/ @!p0 bra `(top) ; (*\"BRANCH_TARGETS x\"*) // again")
	f.Add(uint8(1), "FADD R0, R1, -QNAN {nan=0xffc00001, bits 126-127=0x1, reuse=0x0, opcode=0x0421, misaligned}")
	f.Fuzz(func(t *testing.T, n uint8, line string) {
		arch := open(t, fuzzedArchs[int(n)%len(fuzzedArchs)])
		parser := sass.Parser{
			Label: func(name string) (uint64, bool) { return 0x40, name == "top" },
			Warn:  func(*sass.ParseError) {},
		}
		inst, err := parser.Parse(arch, line, 0x100)
		if err != nil {
			if e, ok := errors.AsType[*sass.ParseError](err); !ok || e.Cause == "" || e.Column < 1 || e.Column > len(line)+1 {
				t.Fatalf("%q: a poor error: %v", line, err)
			}
			return
		}
		if decoded, err := sass.Decode(arch, sass.Encode(inst), 0x100); err != nil || decoded != inst {
			t.Fatalf("%q gave %v, which decodes as %v: %v", line, inst, decoded, err)
		}
		checkExact(t, arch, inst)
	})
}

// A word is refused with a cause, or can be taken apart and comes back from its exact text.
func FuzzDecode(f *testing.F) {
	for n, name := range fuzzedArchs {
		for i, inst := range examples(f, open(f, name)) {
			if w := sass.Encode(inst); i%8 == 0 {
				f.Add(uint8(n), w.Hi, w.Lo, uint32(inst.Addr()))
			}
		}
	}
	f.Fuzz(func(t *testing.T, n uint8, hi, lo uint64, addr uint32) {
		arch := open(t, fuzzedArchs[int(n)%len(fuzzedArchs)])
		inst, err := sass.Decode(arch, isa.Word{Lo: lo, Hi: hi}, uint64(addr))
		if err != nil {
			if err.Error() == "" {
				t.Fatal("the error gives no cause")
			}
			return
		}
		if len(inst.Operands()) != len(inst.Form().Operands) || len(sass.Tokens(inst)) == 0 {
			t.Fatalf("%v lacks operands or tokens", inst)
		}
		inst.Access()
		checkExact(t, arch, inst)
	})
}

package sass_test

import (
	"fmt"
	"log"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

func ExampleDecode() {
	arch, err := sass.Open("sm_86")
	if err != nil {
		log.Fatal(err)
	}
	inst, err := sass.Decode(arch, isa.Word{Hi: 0x000ea8000c1e1900, Lo: 0x0000000402087981}, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sass.Format(inst))
	fmt.Println(sass.FormatExact(inst))
	// Output:
	// LDG.E R8, [R2.64]
	// [B------:R-:W2:-:S04] LDG.E R8, [R2.64] {desc=UR4}
}

func ExampleParse() {
	arch, err := sass.Open("sm_90")
	if err != nil {
		log.Fatal(err)
	}
	inst, err := sass.Parse(arch, "[B------:R-:W-:Y:S04] imad r0, r1, 12, r2", 0)
	fmt.Println(inst, sass.Encode(inst), err)

	_, err = sass.Parse(arch, "LDS R1, [R2+0x1000000]", 0)
	fmt.Println(err)
	// Output:
	// IMAD R0, R1, 0xc, R2 0x000fc800078e02020000000c01007824 <nil>
	// column 13: out of range: 0x1000000 does not fit; the field takes -0x800000 to 0x7fffff
}

func ExampleParser() {
	arch, err := sass.Open("sm_90")
	if err != nil {
		log.Fatal(err)
	}
	parser := sass.Parser{
		Label: func(name string) (uint64, bool) { return 0x80, name == "loop" },
		Warn:  func(w *sass.ParseError) { fmt.Println("warning:", w) },
	}
	fmt.Println(parser.Parse(arch, "@P0 BRA loop", 0x200))
	fmt.Println(parser.Parse(arch, "FMUL R0, R0, 0.1", 0x210))
	// Output:
	// @P0 BRA 0x80 <nil>
	// warning: column 14: 0.1 is rounded to 0.10000000149011611938
	// FMUL R0, R0, 0.10000000149011611938 <nil>
}

func ExampleInst_Operands() {
	arch, err := sass.Open("sm_90")
	if err != nil {
		log.Fatal(err)
	}
	inst, err := sass.Parse(arch, "[B0-----:R-:W2:-:S01] @!P1 LDG.E.64 R4, desc[UR6][R2.64+0x18]", 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(inst.Mnemonic(), inst.Modifiers(), "sets barrier", inst.Scheduling().WriteBarrier)
	if guard, ok := inst.Guard(); ok {
		fmt.Println("guard", guard.Reg, "inverted", guard.Inverted)
	}
	for _, o := range inst.Operands() {
		switch {
		case o.Omitted:
		case o.Kind == sass.RegisterOperand:
			fmt.Println("register", o.Reg)
		case o.Kind == sass.MemoryOperand:
			fmt.Println("address", o.Reg, "plus", o.Int, "through", o.Descriptor)
		}
	}
	// Output:
	// LDG [E 64] sets barrier 2
	// guard P1 inverted true
	// register R4
	// address R2 plus 24 through UR6
}

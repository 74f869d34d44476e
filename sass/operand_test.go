package sass_test

import (
	"slices"
	"testing"

	"github.com/sassatlas/sassatlas/sass"
)

func TestOperands(t *testing.T) {
	r := func(n int) sass.Reg { return sass.Reg{File: "R", Number: n} }
	ur := func(n int) sass.Reg { return sass.Reg{File: "UR", Number: n} }
	// The last operand that each line shows.
	for line, want := range map[string]sass.Operand{
		"FADD R0, R1, -|R2|":               {Kind: sass.RegisterOperand, Reg: r(2), Negated: true, Absolute: true},
		"HADD2 R0, R1, R2.reuse.H1_H1":     {Kind: sass.RegisterOperand, Reg: r(2), Reuse: true, Suffix: ".H1_H1"},
		"SEL R0, R1, R2, !PT":              {Kind: sass.RegisterOperand, Reg: sass.Reg{File: "P", Number: 7, Zero: true}, Inverted: true},
		"IMAD R0, R1, R2, -0x10":           {Kind: sass.IntegerOperand, Int: -16},
		"FADD R0, R1, -1.5":                {Kind: sass.FloatOperand, Float: -1.5},
		"BRA 0x40":                         {Kind: sass.TargetOperand, Int: 0x40},
		"S2R R0, SR_TID.X":                 {Kind: sass.NameOperand, Name: "SR_TID.X"},
		"LDC R0, c[0x3][R2+0x10]":          {Kind: sass.MemoryOperand, Name: "c", Bank: 3, Reg: r(2), Int: 16},
		"LDS R0, [R2+UR6+0x8]":             {Kind: sass.MemoryOperand, Reg: r(2), Uniform: ur(6), Int: 8},
		"LDG.E R0, desc[UR4][R2.64+-0x20]": {Kind: sass.MemoryOperand, Name: "desc", Descriptor: ur(4), Reg: r(2), Int: -32, Suffix: ".64"},
	} {
		shown := slices.DeleteFunc(parse(t, "sm_90", line).Operands(), func(o sass.Operand) bool { return o.Omitted })
		got := shown[len(shown)-1]
		if got.Index = 0; got != want {
			t.Errorf("%s\n got %+v\nwant %+v", line, got, want)
		}
	}
}

package solve

import "testing"

func TestLinesAreTakenApart(t *testing.T) {
	for text, want := range map[string]string{
		"@!P0 LDG.E R1, desc[UR4][R2.64+-0x8]":  "@!P0 LDG .E , R , desc[ UR ] [ R .64 I ]",
		"FADD2 R0, -|R1|.F32x2.HI_LO, +INF .NP": " FADD2 , R , - | R | .F32x2 .HI_LO , F .NP",
		"FMUL R0, -1.5e-05, -QNAN":              " FMUL , R , F , F",
		"TEX RZ, R1, 2D, 0x3":                   " TEX , R , R , 2D , I",
		"DEPBAR.LE SB0, 0x1, {4,2,0}":           " DEPBAR .LE , SB0 , I , {4,2,0}",
		"S2R R0, SR_TID.X":                      " S2R , R , SR_TID.X",
		"LD R0, [???255.U32+UR4]":               " LD , R , [ ? .U32 UR ]",
	} {
		if got := parseLine(text).frame(); got != want {
			t.Errorf("%s:\n got %q\nwant %q", text, got, want)
		}
	}
	if operands := parseLine("RET.REL R8 0x0").operands; operands[0].spaced || !operands[1].spaced {
		t.Errorf("RET's target has no comma before it, but got %+v", operands)
	}
}

func FuzzParseLine(f *testing.F) {
	f.Add("@!P0 LDG.E R1, desc[UR4][R2.64+-0x8]")
	f.Add("FADD2 R0, -|R1|.F32x2, +INF .NP")
	f.Fuzz(func(t *testing.T, text string) {
		if l := parseLine(text); len(l.numbers()) > len(text) {
			t.Errorf("%q has %d numbers", text, len(l.numbers()))
		}
	})
}

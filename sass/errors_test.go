package sass_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/sass"
)

// Each error must point at the first byte of at, or past the line's end if at is empty.
var refusals = []struct{ arch, line, at, cause string }{
	{"sm_86", "LDG.E R3, [R10.64]", "", "the text omits the desc register (bits 32-37), which nvdisasm hides on sm_86; give it in a note after the operands, such as {desc=UR4}"},
	{"sm_80", "STG.E [R2.64], R0", "", "the text omits the desc register (bits 64-69)"},
	{"sm_86", "LDGSTS.E.BYPASS.128 [R1], [R2.64]", "", "the text omits the desc register"},
	{"sm_86", "LDG.E R3, [R10.64] {desc=UR64}", "UR64", "out of range: desc takes UR0 to UR62 and URZ"},
	{"sm_120", "@P7 MOV R1, R2", "@P7", "no such guard: MOV takes @P0 to @P6 and @PT"},
	{"sm_90", "@P0 UMOV UR4, UR5", "@P0", "no such guard: UMOV takes @UP0 to @UP6 and @UPT"},

	{"sm_90", "LDS R1, [R2+0x1000000]", "0x1", "out of range: 0x1000000 does not fit; the field takes -0x800000 to 0x7fffff"},
	{"sm_90", "LDS R1, [R2+0x800000]", "0x8", "out of range"},
	{"sm_90", "MOV R1, 0x10000000000000001", "0x1", "out of range"},
	{"sm_90", "LOP3.LUT R0, R1, R2, R3, 0x1c0, !PT", "0x1", "the field takes 0x0 to 0xff"},
	{"sm_90", "MOV R255, R1", "R255", "out of range: there is no R255 here; the operand takes R0 to R254 and RZ"},
	{"sm_90", "MOV R1, UR63", "UR63", "the operand takes UR0 to UR62 and URZ"},
	{"sm_75", "MOV R1, c[0x0][0x22]", "0x22", "misaligned: 0x22 is no multiple of 4"},
	{"sm_75", "BRA 0x12", "0x12", "misaligned"},
	{"sm_90", "IMAD.WIDE R1, R2, R3, R4", "R1", "misaligned: R1-R2 must start at a multiple of 2"},
	{"sm_90", "LDS.128 R6, [R0]", "R6", "misaligned: R6-R9 must start at a multiple of 4"},

	{"sm_90", "FADD R1, R2, 1e39", "1e39", "out of range"},
	{"sm_90", "FADD R1, R2, 1e-60", "1e-60", "out of range"},
	{"sm_90", "FADD R1, R2, 0x3f800000", "0x3", "this operand is a float: write its value in decimal, or its bits as 0f and 8 hex digits"},
	{"sm_90", "DADD R2, R4, 0.1", "0.1", "the nearest value is 0.10000002384185791016"},
	{"sm_90", "FADD R1, R2, +QNAN {nan=0x7f800001}", "{", "the note does not fit"},

	{"sm_90", "IMDA R0, R1, R2, R3", "IMDA", "sm_90 has no instruction IMDA; nearest: "},
	{"sm_90", "IMAD.WIED R2, R2, R3, R4", ".WIED", "no such modifier: IMAD has no .WIED on sm_90; it has .WIDE"},
	{"sm_90", "IMAD.U32.WIDE R2, R2, R3, R4", ".WIDE", ".WIDE is out of order"},
	{"sm_90", "ISETP P0, PT, R1, R2, PT", " P0", "a modifier is missing: ISETP goes on with one of .EQ"},
	{"sm_90", "IMAD.MOV R1, R3, R4, R2", ".MOV", "do not go together"},
	{"sm_90", "IADD3 R1, R2, R3", "", "no such form: expected another operand, found the end of the line; nearest: IADD3 R, {P}, {P}, R, R, R"},
	{"sm_90", "FFMA R0, ~R1, R2, R3", "~", `no such form: expected Rn, found "~R1"`},
	{"sm_90", "MOV R1 R2", "R2", "expected a comma"},
	{"sm_90", "BRA nowhere", "nowhere", `the label "nowhere" is not defined`},
	{"sm_90", "MOV R0, 32@lo(table)", "@", "is a relocation"},

	{"sm_90", "[B------:R-:W2:Y:S04] STS [R2], R0", "W2", "STS does not take W2"},
	{"sm_90", "[B------:R-:W-:Y:S04] FADD R0, R1.reuse, R2", "Y", ".reuse does not go with Y"},
	{"sm_90", "[B------:R-:W-:Y:S16] NOP", "16", "a stall is S00 to S15"},
	{"sm_90", "[B", "", "a scheduling prefix looks like"},
	{"sm_90", "[B1-----:R-:W-:Y:S01] NOP", "1-", "this place of the wait mask takes 0 or -"},
	{"sm_90", "MOV R1, R2 {bits 16-23=0x3}", "{", "contradicts its text"},
	{"sm_90", "MOV R1, R2 {bits 126-128=0x3}", "126", "expected a bit from 0 to 127"},
	{"sm_90", "NOP; NOP ;", "NOP ", "a line holds one instruction"},
	{"sm_90", "NOP /* open", "/*", "the comment has no closing */"},
	{"sm_90", "FADD R0, \u2212R1, R2", "\u2212", `the character '\u2212' has no place`},
	{"sm_90", "", "", "expected a mnemonic"},
}

func TestErrorsGivePlaceAndCause(t *testing.T) {
	for _, c := range refusals {
		column := 1 + strings.Index(c.line, c.at)
		if c.at == "" {
			column = 1 + len(c.line)
		}
		_, err := sass.Parse(open(t, c.arch), c.line, 0)
		if e, ok := errors.AsType[*sass.ParseError](err); !ok || e.Column != column || !strings.Contains(e.Cause, c.cause) {
			t.Errorf("%s: %s\n got %v\nwant column %d: %s", c.arch, c.line, err, column, c.cause)
		}
	}
}

func TestLongLinesAreRefused(t *testing.T) {
	arch := open(t, "sm_90")
	for _, line := range []string{
		"NOP //" + strings.Repeat("x", sass.MaxLineLength),
		"IMAD" + strings.Repeat(".WIDE", sass.MaxLineLength/6),
		"IMAD." + strings.Repeat("W", sass.MaxLineLength-8),
		"S2R R0, " + strings.Repeat("S", sass.MaxLineLength-8),
		strings.Repeat("A", sass.MaxLineLength),
		"FADD R0, R1, " + strings.Repeat("9", sass.MaxLineLength/2),
		"MOV R0, " + strings.Repeat("9", sass.MaxLineLength/2),
		"MOV R0, R" + strings.Repeat("9", sass.MaxLineLength/2),
		"BRA " + strings.Repeat("x", sass.MaxLineLength/2),
	} {
		if _, err := sass.Parse(arch, line, 0); err == nil || len(err.Error()) > 500 {
			t.Errorf("%.20s...: want a short error, got %.100v", line, err)
		}
	}
}

func TestWarnings(t *testing.T) {
	for line, want := range map[string]string{
		"FADD R1, R2, +QNAN":                  "+QNAN does not say which NaN; it is encoded as 0x7fffffff. To choose, add {nan=0x7fffffff}",
		"FADD R1, R2, 0.1":                    "0.1 is rounded to 0.10000000149011611938",
		"MOV R1, -1":                          "-1 is stored in 32 bits, which read as 0xffffffff",
		"FADD R1, R2, +QNAN {nan=0x7fc00000}": "",
		"FADD R1, R2, 0.5":                    "",
	} {
		got := ""
		parser := sass.Parser{Warn: func(w *sass.ParseError) { got += w.Cause }}
		if _, err := parser.Parse(open(t, "sm_90"), line, 0); err != nil || got != want {
			t.Errorf("%s: warned %q, want %q; error %v", line, got, want, err)
		}
	}
}

package asm_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/internal/asm"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

func hopper(t testing.TB) *sass.Arch {
	t.Helper()
	arch, err := sass.Open("sm_90")
	if err != nil {
		t.Fatal(err)
	}
	return arch
}

func texts(p *asm.Program) []string {
	var all []string
	for _, line := range p.Lines {
		all = append(all, line.Inst.String())
	}
	return all
}

const plain = `top: S2R R0, SR_TID.X
@P0 BRA done
BRA top
done:
EXIT
`

func TestSourcesThatSayTheSame(t *testing.T) {
	want := []string{"S2R R0, SR_TID.X", "@P0 BRA 0x30", "BRA 0x0", "EXIT"}
	for name, source := range map[string]string{
		"plain":         plain,
		"CRLF with BOM": "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"no last LF":    strings.TrimSpace(plain),
		"lower case":    strings.ToLower(plain),
		"tabs":          strings.ReplaceAll(plain, " ", "\t"),
		"comments":      "/* NOP\n NOP */ // NOP\n\n# NOP\n" + strings.ReplaceAll(plain, "\n", " /* a */ // b /* c\n"),
		"nvdisasm": `	.target	sm_90a
	.elftype	@"ET_EXEC"
//--------------------- .text.k --------------------------
	.section	.text.k,"ax",@progbits
	.align	128
        .global         k
k:
.text.k:
        /*0000*/                   S2R R0, SR_TID.X ;
        /*0010*/               @P0 BRA ` + "`(.L_x_0)" + ` ;
        /*0020*/                   BRA ` + "`(k)" + `;
.L_x_0:
        /*0030*/                   EXIT ;
`,
		"cuobjdump": `
Fatbin elf code:
================
arch = sm_90
code version = [1,8]
	code for sm_90
		Function : k
	.headerflags	@"EF_CUDA_SM90"
        /*0000*/                   S2R R0, SR_TID.X ;      /* 0x0000000000007919 */
                                                           /* 0x000fe20000002100 */
        /*0010*/               @P0 BRA 0x30 ;              /* 0x0000000000040947 */
                                                           /* 0x000fe20003800000 */
        /*0020*/                   BRA 0x0;
        /*0030*/                   EXIT ;
		..........
`,
	} {
		p := asm.Assemble(hopper(t), source, asm.Options{})
		if got := texts(p); !slices.Equal(got, want) || len(p.Errors)+len(p.Warnings) > 0 {
			t.Errorf("%s: got %q with errors %v and warnings %v", name, got, p.Errors, p.Warnings)
		}
	}
}

func TestTargetsCountFromTheirFunction(t *testing.T) {
	const function = "Function : f\n/*0000*/ NOP ;\n/*0010*/ BRA 0x0 ;\n"
	p := asm.Assemble(hopper(t), function+function, asm.Options{})
	if got := texts(p); !slices.Equal(got, []string{"NOP", "BRA 0x0", "NOP", "BRA 0x20"}) || len(p.Errors)+len(p.Warnings) > 0 {
		t.Errorf("got %q with errors %v and warnings %v", got, p.Errors, p.Warnings)
	}
}

func TestRawWord(t *testing.T) {
	p := asm.Assemble(hopper(t), ".INST 0x0123456789ABCDEF00000000000000ff ; // any bits", asm.Options{})
	if want := (isa.Word{Hi: 0x0123456789abcdef, Lo: 0xff}).AppendBytes(nil); !slices.Equal(p.Bytes(), want) || p.Errors != nil {
		t.Errorf("got %x and errors %v", p.Bytes(), p.Errors)
	}
}

func TestOptions(t *testing.T) {
	p := asm.Assemble(hopper(t), "here: BRA here\nBRA outside\nBAD", asm.Options{
		Base: 0x100, FirstLine: 7, Label: func(name string) (uint64, bool) { return 0x20, name == "outside" },
	})
	if got := texts(p); !slices.Equal(got, []string{"BRA 0x100", "BRA 0x20", ""}) || len(p.Errors) != 1 || p.Errors[0].Line != 9 {
		t.Errorf("got %q and errors %v", got, p.Errors)
	}
}

func TestProblems(t *testing.T) {
	for _, c := range []struct{ source, errors, warnings string }{
		{source: "a: NOP\n  a: NOP", errors: `2:3: the label "a" is already defined on line 1`},
		{source: "x: MOV R1, R300", errors: "1:12: out of range"},
		{source: "1: NOP", errors: "1:1: a label does not start with a digit"},
		{source: ".inst 0x7918", errors: "1:7: .inst takes one word"},
		{source: ".word 1", errors: "1:1: no such directive: .word"},
		{source: ".target sm_86", errors: `1:9: the source is for "sm_86"`},
		{source: "NOP\n.align 128", errors: "2:8: the address 0x10 is no multiple of 128"},
		{source: "NOP\nNOP /* open\nNOP", errors: "2:5: the comment has no closing */"},
		{source: "NOP\rNOP\r", errors: "1:1: the source's lines end in CR alone"},
		{source: "\xff\xfeN\x00O\x00P\x00", errors: "1:1: the source is in UTF-16"},
		{source: strings.Repeat(" ", sass.MaxLineLength) + "NOP", errors: "1:65537: the line is longer than"},
		{source: "BRA 0x18", warnings: "1:1: the target 0x18 lies inside an instruction"},
		{source: "NOP\n/*0000*/ BRA 0x40", warnings: "2:10: the line was at 0x0 and is now at 0x10"},
	} {
		p := asm.Assemble(hopper(t), c.source, asm.Options{})
		for want, got := range map[*string][]asm.Problem{&c.errors: p.Errors, &c.warnings: p.Warnings} {
			if len(got) != min(1, len(*want)) || len(got) == 1 && !strings.HasPrefix(got[0].String(), *want) {
				t.Errorf("%.40q: got %v, want %q", c.source, got, *want)
			}
		}
	}
}

func TestBadLinesKeepTheirPlaces(t *testing.T) {
	p := asm.Assemble(hopper(t), "MOV R1\nIMAD.WIDE R1, R2, R3, R4\nend: BRA end", asm.Options{})
	if got := texts(p); !slices.Equal(got, []string{"", "IMAD.WIDE R1, R2, R3, R4", "BRA 0x20"}) || len(p.Errors) != 2 || !p.Lines[0].Word.IsZero() {
		t.Errorf("got %q and errors %v", got, p.Errors)
	}
}

// No line is dropped in silence: it has a word, or an error on its line.
func FuzzAssemble(f *testing.F) {
	f.Add(plain)
	f.Add("/* a\n*/ x: y: [B------:R-:W-:Y:S01] /*0010*/ BRA `(x) ; (*\"z\"*)\n.inst 0x000fc000000000000000000000007918\n.align 16")
	f.Add("[\n(* /* #\n.target\n:")
	arch := hopper(f)
	f.Fuzz(func(t *testing.T, source string) {
		p := asm.Assemble(arch, source, asm.Options{})
		for i, line := range p.Lines {
			blamed := slices.ContainsFunc(p.Errors, func(e asm.Problem) bool { return e.Line == line.Number })
			if line.Addr != uint64(i*isa.WordSize) || line.Bad && !blamed || !line.Bad && !line.Raw && line.Inst.Form() == nil {
				t.Fatalf("line %+v with errors %v", line, p.Errors)
			}
		}
	})
}

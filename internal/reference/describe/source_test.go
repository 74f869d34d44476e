package describe

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// load is LDG.E R8, [R2.64] on sm_86, with a write barrier and a hidden UR4.
var load = isa.Word{Hi: 0x000ea8000c1e1900, Lo: 0x0000000402087981}

const dumped = "        /*0070*/                   LDG.E R8, [R2.64] ;    /* 0x0000000402087981 */\n" +
	"                                                          /* 0x000ea8000c1e1900 */\n"

func TestReadSpellingsOfAWord(t *testing.T) {
	b := open(t, "sm_86")
	for _, text := range []string{
		"0x000ea8000c1e19000000000402087981",
		"0X000EA8000C1E1900_0000000402087981",
		"0xea8000c1e19000000000402087981",
		"000ea8000c1e19000000000402087981",
		"\ufeff\r\n\t0x000ea8000c1e19000000000402087981\r\n",
		"0x0000000402087981 0x000ea8000c1e1900",
		"0x0000000402087981, 0x000ea8000c1e1900,",
		"/* 0x0000000402087981 */\n/* 0x000ea8000c1e1900 */",
		"81 79 08 02 04 00 00 00 00 19 1e 0c 00 a8 0e 00",
		"0x81,0x79,0x08,0x02,0x04,0x00,0x00,0x00,0x00,0x19,0x1e,0x0c,0x00,0xa8,0x0e,0x00",
		`\x81\x79\x08\x02\x04\x00\x00\x00\x00\x19\x1e\x0c\x00\xa8\x0e\x00`,
		".inst 0x000ea8000c1e19000000000402087981",
		dumped,
		strings.ReplaceAll(dumped, "\n", "\r\n"),
		strings.ReplaceAll(dumped, "\n", " "), // as a box of one line takes it
	} {
		if got := b.Read(text); len(got) != 1 || got[0].Word != load || !got[0].HasWord || got[0].Errors != nil || got[0].Warnings != nil {
			t.Errorf("%q gives %+v", text, got)
		}
	}
}

func TestReadProblems(t *testing.T) {
	b := open(t, "sm_86")
	for text, want := range map[string]string{
		"0x0000000402087981":                     "two halves of 16",
		"0x7981":                                 "32 hex digits",
		"0x1000ea8000c1e19000000000402087981":    "32 hex digits",
		"81 79 08":                               "16 bytes",
		"0x000ea8000c1e1900 0x0000000402087981":  "the low half comes first",
		"817908020400000000191e0c00a80e00":       "put spaces between them",
		"FADD":                                   "FADD",
		"FADD.FOO R0, R1, R2":                    ".FOO",
		".foo":                                   "no such directive",
		strings.Replace(dumped, "R8,", "R9,", 1): "the text omits the desc register",
		strings.Replace(dumped, "LDG.E R8, [R2.64]", "NOP", 1): "the hex comments are not this instruction",
	} {
		got := b.Read(text)
		if len(got) != 1 {
			t.Fatalf("%q gives %+v", text, got)
		}
		if problems := append(got[0].Errors, got[0].Warnings...); len(problems) != 1 || !strings.Contains(problems[0].Cause, want) {
			t.Errorf("%q gives %v, want %q", text, problems, want)
		}
	}
}

func TestReadKeepsAddresses(t *testing.T) {
	b := open(t, "sm_86")
	got := b.Read("Function : f\n" + dumped + "/*0080*/ BRA 0x80 ;\n" + load.String())
	if len(got) != 3 || got[0].Addr != 0x70 || got[0].LastLine != 3 || got[2].Addr != 0x90 || !got[2].Hex {
		t.Fatalf("got %+v", got)
	}
	if self, _ := sass.Parse(b.Arch, "BRA 0x0", 0); got[1].Word != sass.Encode(self) {
		t.Errorf("a branch to itself is %v, want %v", got[1].Word, sass.Encode(self))
	}
}

func TestSourceLosesNoBit(t *testing.T) {
	b, random := open(t, "sm_86"), rand.New(rand.NewPCG(3, 4))
	for _, mnemonic := range []string{"LDG", "BRA", "FADD", "IMAD"} {
		for _, f := range b.Instruction(mnemonic).Forms {
			for range 20 {
				w := f.Distilled.Word.Xor(isa.Bit(random.IntN(128))).Xor(isa.Bit(random.IntN(128)))
				text := b.Source(w, 0x100, true)
				if got := b.Read(text); len(got) != 1 || !got[0].HasWord || got[0].Word != w || got[0].Addr != 0x100 {
					t.Fatalf("%v is %q, which gives %+v", w, text, got)
				}
			}
		}
	}
	plain := b.Read("FADD R0, R1, R2")[0].Word
	if got := b.Source(plain, 0, false); got != "FADD R0, R1, R2 ;" {
		t.Errorf("a line with default scheduling is %q", got)
	}
}

func TestOptionsAreValidAndPrintTheirText(t *testing.T) {
	b := open(t, "sm_100")
	for _, mnemonic := range []string{"F2FP", "IDP", "LDG", "FOOTPRINT"} {
		for _, f := range b.Instruction(mnemonic).Forms {
			e := b.Explain(f.Distilled.Word.Word, 0)
			for _, field := range e.Form.Fields {
				for _, o := range e.Options(field) {
					if inst, _ := sass.Decode(b.Arch, o.Word, 0); inst.Form() != f.spec || field.lookup.At(o.Word).Text != o.Text {
						t.Errorf("%s: choosing %q for %s gives %q", f.Anchor, o.Text, field.Name, inst)
					}
				}
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{dumped, load.String(), "a: @P0 BRA a\n0x12 /*", "0x0000000402087981\n0x000ea8000c1e1900", "MOV R1, R2\r\x00"} {
		f.Add(seed)
	}
	b := open(f, "sm_86")
	f.Fuzz(func(t *testing.T, text string) {
		last := 0
		for _, s := range b.Read(text) {
			if s.Line <= last || s.LastLine < s.Line || s.LastLine > strings.Count(text, "\n")+1 || !s.HasWord && s.Errors == nil {
				t.Fatalf("after line %d: %+v", last, s)
			}
			if last = s.Line; s.HasWord && b.Explain(s.Word, s.Addr).String() == "" {
				t.Fatalf("%v has no explanation", s.Word)
			}
		}
	})
}

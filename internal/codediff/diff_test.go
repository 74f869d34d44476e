package codediff_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sassatlas/sassatlas/internal/codediff"
	. "github.com/sassatlas/sassatlas/internal/fixture"
	"github.com/sassatlas/sassatlas/internal/program"
)

func diffed(t *testing.T, old, new []byte, s program.Selection, options codediff.Options) (string, codediff.Tally) {
	t.Helper()
	var text strings.Builder
	tally, err := codediff.Diff(t.Context(), &text, Opened(t, old), Opened(t, new), s, options)
	Must(t, err)
	return text.String(), tally
}

func TestDiffIsBlindToShifts(t *testing.T) {
	changedLine, note := regexp.MustCompile(`(?m)^[-+] .*`), regexp.MustCompile(` \{[a-z].*\}`)
	for _, c := range []struct {
		file, function string
		edits          []LineEdit
		want           []string
	}{
		{"sm_90a.cubin", "reduce", []LineEdit{Insert(0x2e0, NOP), Remove(0x470)}, []string{"+ /*02f0*/ NOP ;"}},
		{"sm_90a.cubin", "reduce", []LineEdit{MoveAfter(0x110, 0x80)}, []string{"+ /*0090*/ UMOV UR4, 0x400 ;", "- /*0110*/ UMOV UR4, 0x400 ;"}},
		{"sm_90a.cubin", "choose", []LineEdit{Remove(0x70), Insert(0x80, NOP)}, []string{"- /*0070*/ LDG.E R0, desc[UR6][R2.64] ;", "+ /*0080*/ NOP ;"}},
		{"sm_75_relocatable.cubin", "reduce", []LineEdit{Insert(0x10, NOP), Remove(0x3f0)}, []string{"+ /*0020*/ NOP ;"}},
		{"sm_90a.cubin", "reduce", []LineEdit{Replace(0x1e0, "`(.L_x_1)", "0x1b0")}, []string{"- /*01e0*/ @P0 BRA 0x1a0 ;", "+ /*01e0*/ @P0 BRA 0x1b0 ;"}},
	} {
		old := File(t, c.file)
		text, tally := diffed(t, old, Patched(t, old, c.function, c.edits...), program.Selection{}, codediff.Options{IgnoreScheduling: true})
		if diff := cmp.Diff(c.want, changedLine.FindAllString(note.ReplaceAllString(text, ""), -1)); diff != "" || tally.Changed != 1 || tally.Same < 2 {
			t.Errorf("got %+v and:\n%s\n%s", tally, text, diff)
		}
	}
}

func TestDiffScheduling(t *testing.T) {
	old := File(t, "sm_90a.cubin")
	new := Patched(t, old, "reduce", Replace(0x10, "[B------", "[B-----5"))
	text, _ := diffed(t, old, new, program.Selection{}, codediff.Options{})
	WantText(t, text, "changed reduce (sm_90a)\n@@\n", "\n+ [B-----5:")
	if text, tally := diffed(t, old, new, program.Selection{}, codediff.Options{IgnoreScheduling: true}); text != "" || tally != (codediff.Tally{Same: 3}) {
		t.Errorf("got %+v and:\n%s", tally, text)
	}
}

func TestDiffPairsFunctions(t *testing.T) {
	if text, tally := diffed(t, File(t, "plain.fatbin"), File(t, "object.o"), program.Selection{}, codediff.Options{}); tally != (codediff.Tally{Same: 3}) {
		t.Errorf("got %+v and:\n%s", tally, text)
	}
	old, new := File(t, "sm_75_relocatable.cubin"), File(t, "sm_90a.cubin")
	text, tally := diffed(t, old, new, program.Selection{}, codediff.Options{Brief: true, Demangle: true})
	WantText(t, text, "added arrive (sm_90a): 24 instructions\n", "removed collatz(int) (sm_75)",
		"changed reduce (sm_75 -> sm_90a): instructions 64 -> 72, registers 24 -> 9")
	if tally != (codediff.Tally{Changed: 2, Added: 1, Removed: 2}) {
		t.Errorf("got %+v", tally)
	}
	if _, tally := diffed(t, old, new, program.Selection{Functions: []string{"arrive"}}, codediff.Options{}); tally != (codediff.Tally{Added: 1}) {
		t.Errorf("got %+v", tally)
	}
	_, err := codediff.Diff(t.Context(), &strings.Builder{}, Opened(t, old), Opened(t, new), program.Selection{Functions: []string{"absent"}}, codediff.Options{})
	WantError(t, err, "no function matches absent")
}

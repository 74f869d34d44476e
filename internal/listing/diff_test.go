package listing

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func diffed(t *testing.T, old, new []byte, s Selection, options DiffOptions) (string, Tally) {
	t.Helper()
	var text strings.Builder
	tally, err := Diff(t.Context(), &text, opened(t, old), opened(t, new), s, options)
	must(t, err)
	return text.String(), tally
}

func TestDiffIsBlindToShifts(t *testing.T) {
	changedLine, note := regexp.MustCompile(`(?m)^[-+] .*`), regexp.MustCompile(` \{[a-z].*\}`)
	for _, c := range []struct {
		file, function string
		edits          []lineEdit
		want           []string
	}{
		{"sm_90a.cubin", "reduce", []lineEdit{insert(0x2e0, nop), remove(0x470)}, []string{"+ /*02f0*/ NOP ;"}},
		{"sm_90a.cubin", "reduce", []lineEdit{moveAfter(0x110, 0x80)}, []string{"+ /*0090*/ UMOV UR4, 0x400 ;", "- /*0110*/ UMOV UR4, 0x400 ;"}},
		{"sm_90a.cubin", "choose", []lineEdit{remove(0x70), insert(0x80, nop)}, []string{"- /*0070*/ LDG.E R0, desc[UR6][R2.64] ;", "+ /*0080*/ NOP ;"}},
		{"sm_75_relocatable.cubin", "reduce", []lineEdit{insert(0x10, nop), remove(0x3f0)}, []string{"+ /*0020*/ NOP ;"}},
		{"sm_90a.cubin", "reduce", []lineEdit{replace(0x1e0, "`(.L_x_1)", "0x1b0")}, []string{"- /*01e0*/ @P0 BRA 0x1a0 ;", "+ /*01e0*/ @P0 BRA 0x1b0 ;"}},
	} {
		old := testFile(t, c.file)
		text, tally := diffed(t, old, patched(t, old, c.function, c.edits...), Selection{}, DiffOptions{IgnoreScheduling: true})
		if diff := cmp.Diff(c.want, changedLine.FindAllString(note.ReplaceAllString(text, ""), -1)); diff != "" || tally.Changed != 1 || tally.Same < 2 {
			t.Errorf("got %+v and:\n%s\n%s", tally, text, diff)
		}
	}
}

func TestDiffScheduling(t *testing.T) {
	old := testFile(t, "sm_90a.cubin")
	new := patched(t, old, "reduce", replace(0x10, "[B------", "[B-----5"))
	text, _ := diffed(t, old, new, Selection{}, DiffOptions{})
	wantText(t, text, "changed reduce (sm_90a)\n@@\n", "\n+ [B-----5:")
	if text, tally := diffed(t, old, new, Selection{}, DiffOptions{IgnoreScheduling: true}); text != "" || tally != (Tally{Same: 3}) {
		t.Errorf("got %+v and:\n%s", tally, text)
	}
}

func TestDiffPairsFunctions(t *testing.T) {
	if text, tally := diffed(t, testFile(t, "plain.fatbin"), testFile(t, "object.o"), Selection{}, DiffOptions{}); tally != (Tally{Same: 3}) {
		t.Errorf("got %+v and:\n%s", tally, text)
	}
	old, new := testFile(t, "sm_75_relocatable.cubin"), testFile(t, "sm_90a.cubin")
	text, tally := diffed(t, old, new, Selection{}, DiffOptions{Brief: true, Demangle: true})
	wantText(t, text, "added arrive (sm_90a): 24 instructions\n", "removed collatz(int) (sm_75)",
		"changed reduce (sm_75 -> sm_90a): instructions 64 -> 72, registers 24 -> 9")
	if tally != (Tally{Changed: 2, Added: 1, Removed: 2}) {
		t.Errorf("got %+v", tally)
	}
	if _, tally := diffed(t, old, new, Selection{Functions: []string{"arrive"}}, DiffOptions{}); tally != (Tally{Added: 1}) {
		t.Errorf("got %+v", tally)
	}
	_, err := Diff(t.Context(), &strings.Builder{}, opened(t, old), opened(t, new), Selection{Functions: []string{"absent"}}, DiffOptions{})
	wantError(t, err, "no function matches absent")
}

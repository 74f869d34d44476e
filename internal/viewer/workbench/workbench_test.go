package workbench_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/viewer/workbench"
	"github.com/sassatlas/sassatlas/sass"
)

func newBench(t testing.TB) *workbench.Bench {
	names, books := []string{"sm_75", "sm_86", "sm_90"}, map[string]*describe.Book{}
	for _, name := range names {
		arch, err := sass.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		books[name] = describe.NewBook(arch)
	}
	return workbench.New(names, func(name string) (*describe.Book, error) { return books[name], nil })
}

func call(b *workbench.Bench, r workbench.Request, file []byte) workbench.Response {
	request, _ := json.Marshal(r) // it holds only strings and numbers
	return b.Call(request, file)
}

func TestReplacingAnInstruction(t *testing.T) {
	const popc = "0x000fe200000000000000000200017309" // POPC R1, R2
	bench := newBench(t)
	for _, c := range []struct {
		text string
		line int
		want string
	}{
		{"NOP", 1, "POPC R1, R2 ;"},
		{"NOP\n\ntop: EXIT\nBRA top", 2, "NOP\n\ntop: POPC R1, R2 ;\nBRA top"},
		{"0x0000000000007918\n0x000fc00000000000\nNOP", 2, popc + "\nNOP"},
		{"/*0040*/ NOP; /* 0x0000000000007918 */\n /* 0x000fc00000000000 */\nEXIT", 1, "/*0040*/ POPC R1, R2 ;\nEXIT"},
	} {
		got := call(bench, workbench.Request{Action: "inspect", Arch: "sm_75", Text: c.text, Line: c.line, Word: popc}, nil)
		if got.Text != c.want || got.Page != "sm_75/POPC.html#POPC_R_R" || !strings.Contains(got.Detail, popc) {
			t.Errorf("%q became %q, on page %q; want %q. %s", c.text, got.Text, got.Page, c.want, got.Error)
		}
	}
}

func TestAnswers(t *testing.T) {
	bench := newBench(t)
	for _, c := range []struct{ action, arch, text, want string }{
		{"inspect", "sm_90", "FADD.FOO R0, R1, R2", "FADD<mark>.FOO"},
		{"inspect", "sm_90", "FADD <b>bold</b>", "&lt;b&gt;bold"},
		{"inspect", "sm_90", "0x000fe200000000000000000000000fff", "has no opcode 0x0fff"},
		{"inspect", "sm_75", "0x000fe200000020000000000000007226", "Rejected when mode is 10."},
		{"inspect", "sm_90", "IMAD.WIDE R3, R2, R4, R6", `id="bit-0"`}, // misaligned, but still a word to edit
		{"inspect", "sm_120", "NOP", "no spec for"},
		{"inspect", "sm_90", strings.Repeat("NOP\n", 5000), "at most 5000"},
		{"locate", "sm_75", "@P0 POPC R0, c[0x0][0x4] ;", "sm_75/POPC.html#POPC_R_I_I"},
		{"locate", "sm_75", "VIADD R0, R1, 0x1", "sm_90/VIADD.html#VIADD_R_R_I"},
		{"locate", "sm_86", "LDG.E R8, [R2.64] ;", "sm_86/LDG.html#LDG_P_R_R_I_P"},
		{"locate", "sm_75", "POPCC R0, R1", "POPC"},
		{"contents", "", "", "not a cubin"},
	} {
		got := call(bench, workbench.Request{Action: c.action, Arch: c.arch, Text: c.text}, nil)
		if all := got.Error + got.Page + got.Listing + got.Detail; !strings.Contains(all, c.want) {
			t.Errorf("%s %.40q: want %q in %.600q", c.action, c.text, c.want, all)
		}
	}
}

func TestFile(t *testing.T) {
	file, err := os.ReadFile("../../../cubin/testdata/sm_90a.cubin")
	if err != nil {
		t.Fatal(err)
	}
	bench := newBench(t)
	contents := call(bench, workbench.Request{Action: "contents"}, file)
	if len(contents.Functions) == 0 {
		t.Fatalf("no functions: %s", contents.Error)
	}
	for _, f := range contents.Functions {
		got := call(bench, workbench.Request{Action: "function", Arch: f.Arch, Entry: f.Entry, Function: f.Name}, file)
		if links := strings.Count(got.Listing, `href="sm_90/`); links != f.Instructions {
			t.Errorf("%s has %d instructions and %d links to pages. %s", f.Title, f.Instructions, links, got.Error)
		}
	}
}

func FuzzInspect(f *testing.F) {
	f.Add("a: BRA a\nFADD.FOO\n0x12", 2, "0x000fe200000000000000000200017309")
	f.Add("\ufeff/*0040*/ NOP; /* 0x0000000000007918 */\r\n /* 0x000fc00000000000 */", -1, "")
	bench := newBench(f)
	f.Fuzz(func(t *testing.T, text string, line int, word string) {
		got := call(bench, workbench.Request{Action: "inspect", Arch: "sm_75", Text: text, Line: line, Word: word}, nil)
		if strings.Contains(got.Listing+got.Detail, "<script") {
			t.Errorf("the text became markup: %s", got.Listing+got.Detail)
		}
	})
}

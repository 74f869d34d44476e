package listing

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

func TestLabelsAndSymbols(t *testing.T) {
	wantText(t, listed(t, testFile(t, "sm_90a.cubin"), Style{}),
		".cubin 1.sm_90a.cubin\n",
		".function reduce\n// kernel, 9 registers, 1280 bytes of shared memory\n    /*0000*/ LDC R1, c[0x0][0x28] ;\n",
		"/*00c0*/ BSSY B0, `(.L_x_0) ;\n",
		"/*00f0*/ BSYNC B0 ;\n.L_x_0:\n",
		"/*00e0*/ CALL.REL.NOINC `($reduce$_Z7collatzi) ;\n",
		"$reduce$_Z7collatzi:\n    /*0280*/",
		"/*0380*/ RET.REL.NODEC R2 `(reduce) ;\n",
		"/*0080*/ BRXU UR4 -0x90 ; // targets .L_x_0, .L_x_1, .L_x_2\n.L_x_0:\n")
	relocatable := testFile(t, "sm_75_relocatable.cubin")
	wantText(t, listed(t, relocatable, Style{Demangle: true}),
		".function _Z7collatzi\n// collatz(int)\n// device function, 24 registers\n",
		"/*0090*/ MOV R20, 32@lo(.L_x_0) ;\n",
		"/*00b0*/ CALL.ABS.NOINC `(_Z7collatzi) ;\n.L_x_0:\n",
		"/*00d0*/ STS [R19.X4+`($___ZZ6reduceE7partial__57)], R4 ;\n",
		"/*0230*/ UMOV UR5, 32@hi(counter) ;\n",
		"/*0070*/ LDC R2, c[bank(choose.const_opt.0.12)][R2+`(choose.const_opt.0.12-0x8000)] ;\n",
		"/*01b0*/ YIELD ; // R_CUDA_YIELD_")
	wantText(t, listed(t, relocatable, Style{Exact: true}), "] /*0230*/ UMOV UR5, 0x0 ; // R_CUDA_ABS32_HI_32 counter\n")
}

func TestMatchesCuobjdump(t *testing.T) {
	for _, name := range []string{"sm_75_relocatable.cubin", "sm_90a.cubin", "sm_120.cubin"} {
		data := testFile(t, name)
		if diff := cmp.Diff(dumped(t, data), undecorated(listed(t, data, Style{Exact: true}))); diff != "" {
			t.Errorf("%s (-cuobjdump +listing):\n%s", name, diff)
		}
	}
}

func TestColorOnlyAddsColor(t *testing.T) {
	escapes := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for _, name := range testCubins {
		for _, style := range []Style{{}, {Exact: true, Hex: true}} {
			plain := listed(t, testFile(t, name), style)
			style.Color = true
			colored := listed(t, testFile(t, name), style)
			wantText(t, colored, mnemonicColor+"EXIT")
			if diff := cmp.Diff(plain, escapes.ReplaceAllString(colored, "")); diff != "" {
				t.Errorf("%s:\n%s", name, diff)
			}
		}
	}
}

func TestSelection(t *testing.T) {
	for _, c := range []struct {
		file string
		Selection
		want string
	}{
		{"object.o", Selection{Arch: "SM90"}, "sm_90a increment"},
		{"object.o", Selection{Arch: "100f"}, "sm_100f increment"},
		{"object.o", Selection{Arch: "sm_100a"}, `no code for "sm_100a", only for sm_75, sm_90a, sm_100f`},
		{"object.o", Selection{Arch: "sm_9"}, "no code for"},
		{"sm_75_relocatable.cubin", Selection{Functions: []string{"_Z7collatzi"}}, "sm_75 _Z7collatzi"},
		{"sm_75_relocatable.cubin", Selection{Functions: []string{"collatz(int)"}}, "sm_75 _Z7collatzi"},
		{"sm_75_relocatable.cubin", Selection{Functions: []string{"collatz"}}, "sm_75 _Z7collatzi"},
		{"sm_75_relocatable.cubin", Selection{Functions: []string{"r*", "ch??se"}}, "sm_75 choose sm_75 reduce"},
		{"sm_75_relocatable.cubin", Selection{Functions: []string{"reduc"}}, "no function matches reduc; nearest: reduce"},
	} {
		var got []string
		for content, err := range opened(t, testFile(t, c.file)).Contents(c.Selection) {
			if err != nil {
				wantError(t, err, c.want)
				got = []string{c.want}
			}
			for _, f := range content.Functions {
				got = append(got, content.Entry.Arch.String(), f.Name)
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%+v selects %q, want %q", c.Selection, got, c.want)
		}
	}
}

func TestSkippedEntries(t *testing.T) {
	data := testFile(t, "object.o")
	b, err := Open(bytes.NewReader(data), int64(len(data)), func(arch string) (*sass.Arch, error) {
		if arch == "sm_75" {
			return nil, fs.ErrNotExist
		}
		return sass.Open(arch)
	})
	must(t, err)
	var text strings.Builder
	must(t, b.Write(t.Context(), &text, Selection{}, Style{}))
	wantText(t, text.String(), "// 1.sm_75.cubin is skipped: there is no spec for sm_75\n",
		"// 1.sm_90a.ptx is skipped: PTX is not machine code\n", ".cubin 3.sm_100f.cubin\n")

	err = opened(t, testFile(t, "sm_52_abi7.cubin")).Write(t.Context(), io.Discard, Selection{}, Style{})
	wantError(t, err, "no machine code to read: code before sm_70")

	b, err = Open(bytes.NewReader(data), int64(len(data)), func(string) (*sass.Arch, error) { return nil, errors.New("damaged spec") })
	must(t, err)
	wantError(t, b.Write(t.Context(), io.Discard, Selection{}, Style{}), "damaged spec")
}

func TestOddNamesStayText(t *testing.T) {
	data := bytes.ReplaceAll(testFile(t, "sm_90a.cubin"), []byte("reduce"), []byte("r\n\x1b\";/"))
	text := listed(t, data, Style{Exact: true, Demangle: true})
	wantText(t, text, `.function "r\n\x1b\";/"`+"\n", "RET.REL.NODEC R2 0x0 ;")
	if strings.Contains(text, "\x1b") {
		t.Error("the listing holds an escape character")
	}
	if result, _, err := patch(t, data, text); err != nil || !bytes.Equal(result, data) {
		t.Errorf("it does not patch back: %v", err)
	}
}

func TestJSON(t *testing.T) {
	text := listed(t, testFile(t, "sm_90a.cubin"), Style{JSON: true}, "reduce")
	for line := range strings.Lines(text) {
		if !json.Valid([]byte(line)) {
			t.Fatalf("not JSON: %s", line)
		}
	}
	wantText(t, text,
		`{"type":"entry","entry":"1.sm_90a.cubin","arch":"sm_90a","kind":"cubin",`,
		`{"type":"function","entry":"1.sm_90a.cubin","arch":"sm_90a","function":"reduce","kernel":true,"registers":9,"sharedMemory":1280,"instructions":72,"demangled":"reduce"}`,
		`"text":"@P0 BRA 0x1a0","guard":"P0","mnemonic":"BRA","modifiers":[],"operands":[{"text":"0x1a0","kind":"target","value":416}],"reads":["P0"],"writes":[],`, `"targets":[416]`,
		`"addr":416,"label":".L_x_1","word":"0x`,
		`"mnemonic":"LDG","modifiers":["E"],"operands":[{"text":"R2","kind":"register","register":"R2"},`,
		`{"text":"c[0x0][0x28]","kind":"memory","name":"c","bank":0,"register":"RZ","value":40}`,
		`{"text":"-R4","kind":"register","register":"R4","negated":true}`,
		`"reads":["UR6","UR7","R2","R3"],"writes":["R2"],"scheduling":{"stall":`)
	wantText(t, listed(t, testFile(t, "sm_90a.cubin"), Style{JSON: true}, "choose"), `"targets":[144,192,240]`,
		`{"text":"desc[UR6][R2.64+0x4]","kind":"memory","name":"desc","descriptor":"UR6","register":"R2","value":4,"suffix":".64"}`)
}

func TestLines(t *testing.T) {
	b := opened(t, testFile(t, "sm_90a.cubin"))
	lines, err := b.Lines(0, "reduce")
	must(t, err)
	if got := lines[0x1e].Text; got != "@P0 BRA `(.L_x_1)" || !slices.Equal(lines[0x1a].Labels, []string{".L_x_1"}) {
		t.Errorf("got %q and the labels %q", got, lines[0x1a].Labels)
	}
	_, err = b.Lines(0, "absent")
	wantError(t, err, `has no function "absent"`)
}

// Many batches must come out whole and in order.
func TestWordsInOrder(t *testing.T) {
	arch, err := sass.Open("sm_90")
	must(t, err)
	code := slices.Concat(bytes.Repeat(parsedFunction(t, testFile(t, "sm_90a.cubin"), "reduce").Code, 700), make([]byte, isa.WordSize))
	var got, want strings.Builder
	for addr := 0; addr < len(code)-isa.WordSize; addr += isa.WordSize {
		inst, err := sass.Decode(arch, isa.LoadWord(code[addr:]), uint64(addr))
		must(t, err)
		fmt.Fprintf(&want, "/*%04x*/ %v ;\n", addr, inst)
	}
	fmt.Fprintf(&want, "/*%04x*/ .inst %v ;\n", len(code)-isa.WordSize, isa.Word{})
	must(t, WriteWords(t.Context(), &got, arch, code, Style{}))
	if got.String() != want.String() {
		t.Error("the listing differs from that of one word at a time")
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := WriteWords(ctx, io.Discard, arch, code, Style{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after a cancel", err)
	}
}

func TestLinesAllocateNothing(t *testing.T) {
	b := opened(t, testFile(t, "sm_90a.cubin"))
	f := b.load(&b.file.Entries[0], func(name string) bool { return name == "reduce" }, withCode).functions[0]
	text := make([]byte, 0, 1<<16)
	for _, style := range []Style{{}, {Exact: true, Hex: true}} {
		if n := testing.AllocsPerRun(10, func() { f.appendLines(text, 0, len(f.Code), &style) }); n > 0 {
			t.Errorf("%+v: %v allocations", style, n)
		}
	}
}

func TestOrderedHoldsLittle(t *testing.T) {
	read := 0
	items := func(yield func(int) bool) {
		for ; yield(read); read++ {
		}
	}
	want := 0
	for got := range ordered(items, func(int) int { return aheadBytes / 2 }, func(n int) int { return n }) {
		if got != want || read > got+2 {
			t.Fatalf("got item %d with %d read, want item %d", got, read, want)
		}
		if want++; want == 100 {
			break
		}
	}
}

func TestStats(t *testing.T) {
	b := opened(t, testFile(t, "sm_90a.cubin"))
	mixes, err := b.Stats(t.Context(), Selection{Functions: []string{"arrive"}}, StatsOptions{})
	must(t, err)
	want := []Mix{{"sm_90a", 1, 24, []Count{{"NOP", 9}, {"LDC", 2}, {"SYNCS", 2}, {"UMOV", 2}, {"USHF", 2},
		{"BRA", 1}, {"EXIT", 1}, {"S2UR", 1}, {"STG", 1}, {"UIADD3", 1}, {"ULDC", 1}, {"ULEA", 1}}}}
	if diff := cmp.Diff(want, mixes); diff != "" {
		t.Error(diff)
	}
	mixes, err = b.Stats(t.Context(), Selection{}, StatsOptions{Modifiers: true})
	if must(t, err); !slices.Contains(mixes[0].Counts, Count{"STG.E.STRONG.SYS", 3}) {
		t.Errorf("got %v", mixes)
	}
}

// Whatever can be listed must patch back, and equal itself.
func FuzzBinary(f *testing.F) {
	for _, name := range []string{"sm_75_relocatable.cubin", "sm_90a.cubin", "plain.fatbin"} {
		f.Add(testFile(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		b, err := Open(bytes.NewReader(data), int64(len(data)), sass.Open)
		var text strings.Builder
		if err != nil || b.Write(t.Context(), &text, Selection{}, Style{Exact: true}) != nil {
			return
		}
		for _, style := range []Style{{Color: true, Demangle: true}, {JSON: true}} {
			must(t, b.Write(t.Context(), io.Discard, Selection{}, style))
		}
		if result, _, err := patch(t, data, text.String()); err != nil || !bytes.Equal(result, data) {
			t.Errorf("it does not patch back: %v", err)
		}
		if tally, err := Diff(t.Context(), io.Discard, b, b, Selection{}, DiffOptions{}); err != nil || tally.Differs() {
			t.Errorf("it differs from itself: %+v, %v", tally, err)
		}
	})
}

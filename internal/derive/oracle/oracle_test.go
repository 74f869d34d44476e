package oracle

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/sassatlas/sassatlas/isa"
)

// The test binary stands in for nvdisasm. A word's low half says how it is treated.
const (
	rejectedWord = iota + 1 // the marker is one
	printedWord
	reservedWord
	unprintedWord
	fatalWord
	crashingWord
	hangingWord
	addresslessWord
)

func TestMain(m *testing.M) {
	if os.Getenv("SASSATLAS_TEST_AS_NVDISASM") == "" {
		os.Exit(m.Run())
	}
	os.Exit(actAsNvdisasm(os.Args[len(os.Args)-1]))
}

func actAsNvdisasm(last string) (exit int) {
	if strings.HasPrefix(last, "--") {
		fmt.Println("Cuda compilation tools, release 1.2, V1.2.3\nAllowed values: 'SM90','SM90a'.")
		return 0
	}
	data, _ := os.ReadFile(last)
	listing := "\t.headerflags\t@\"EF_CUDA_SM90\"\n"
	for addr := 0; addr < len(data); addr += isa.WordSize {
		switch w := isa.LoadWord(data[addr:]); w.Lo {
		case printedWord:
			listing += fmt.Sprintf("        /*%04x*/      MOV R%d,   c[0x0] [0x4] ;\n", addr, w.Hi)
		case reservedWord:
			listing += fmt.Sprintf("        /*%04x*/      MOV.INVALID3;\n", addr)
		case rejectedWord:
			fmt.Fprintf(os.Stderr, "nvdisasm error   : Unrecognized operation at address 0x%08x\n", addr)
			exit = 1
		case addresslessWord:
			fmt.Fprintln(os.Stderr, "nvdisasm error   : Illegal instruction found")
			exit = 1
		case fatalWord:
			fmt.Fprintln(os.Stderr, "nvdisasm fatal   : More than one pattern matched at address 0x00000000")
			return 1
		case crashingWord:
			return 139
		case hangingWord:
			time.Sleep(time.Minute)
		}
	}
	if exit == 0 {
		fmt.Print(listing)
	}
	return exit
}

func standIn(t *testing.T) *Nvdisasm {
	t.Setenv("SASSATLAS_TEST_AS_NVDISASM", "1")
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	n, err := Find(t.Context(), program, "sm_90a")
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestABadWordCostsOnlyItself(t *testing.T) {
	for name, test := range map[string]struct {
		bad  uint64
		want Outcome
	}{
		"rejected": {rejectedWord, Rejected}, "opcode 0": {0, Rejected}, "unprinted": {unprintedWord, Unprinted},
		"reserved": {reservedWord, Reserved}, "fatal": {fatalWord, Fatal}, "crash": {crashingWord, Fatal},
		"hang": {hangingWord, Fatal}, "no address": {addresslessWord, Fatal},
	} {
		t.Run(name, func(t *testing.T) {
			n := standIn(t)
			words := []isa.Word{{Lo: printedWord, Hi: 1}, {Lo: test.bad}, {Lo: rejectedWord}, {Lo: test.bad}, {Lo: printedWord, Hi: 2}}
			want := []Outcome{Valid, test.want, Rejected, test.want, Valid}
			if test.bad == hangingWord {
				n.patience, words, want = 2*time.Second, words[3:], want[3:]
			}
			verdicts, err := n.Ask(t.Context(), words)
			if err != nil {
				t.Fatal(err)
			}
			for i, v := range verdicts {
				if v.Outcome != want[i] || v.Outcome == Valid && v.Text != fmt.Sprintf("MOV R%d, c[0x0][0x4]", words[i].Hi) {
					t.Errorf("word %d: got %v %q, want %v", i, v.Outcome, v.Text, want[i])
				}
			}
		})
	}
}

func TestAProgramThatAlwaysCrashesIsAnError(t *testing.T) {
	_, err := standIn(t).Ask(t.Context(), slices.Repeat([]isa.Word{{Lo: crashingWord}}, maxCrashes+1))
	if err == nil || !strings.Contains(err.Error(), "exit status 139") {
		t.Errorf("got %v, want the program's failure", err)
	}
}

func TestFindSaysWhatIsMissing(t *testing.T) {
	n := standIn(t)
	if _, err := Find(t.Context(), n.Path, "sm_70"); !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), "(version 1.2.3) does not know sm_70") {
		t.Errorf("got %v", err)
	}
	t.Setenv("PATH", t.TempDir())
	t.Setenv("CUDA_HOME", t.TempDir())
	if _, err := Find(t.Context(), "", "sm_90"); !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), "CUDA Toolkit") {
		t.Errorf("got %v", err)
	}
}

func TestTidyDropsOnlyPadding(t *testing.T) {
	for text, want := range map[string]string{
		"   @P0 LDS R1,  [R2] ;":             "@P0 LDS R1, [R2]",
		"STS [R2], R1;":                      "STS [R2], R1",
		"HFMA2 R0, +INF , c[0x0]  [0x4].H1 ": "HFMA2 R0, +INF, c[0x0][0x4].H1",
		"F2IP R0, -QNAN .H1 ;":               "F2IP R0, -QNAN .H1",
	} {
		if got := Tidy(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARecordingAnswersWithoutTheProgram(t *testing.T) {
	words := []isa.Word{{Lo: printedWord, Hi: 7}, {Lo: rejectedWord}, {Lo: reservedWord}}
	live := &Recording{Verdicts: map[isa.Word]Verdict{}, Live: standIn(t)}
	want, err := live.Ask(t.Context(), words)
	var file bytes.Buffer
	if err = errors.Join(err, live.Save(&file)); err != nil {
		t.Fatal(err)
	}
	frozen, err := LoadRecording(&file)
	if err != nil {
		t.Fatal(err)
	}
	got, err := frozen.Ask(t.Context(), words)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
	if _, err := frozen.Ask(t.Context(), []isa.Word{{Lo: 99}}); err == nil {
		t.Error("a word that was not recorded got an answer")
	}
}

func FuzzOutput(f *testing.F) {
	f.Add("  /*0010*/ MOV R1, c[0x0] [0x4] ;\nerror at address 0x00000010\n")
	f.Add("0000000000000001 0000000000000002 10 4 MOV R1, R2\n")
	f.Fuzz(func(t *testing.T, text string) {
		if len(parseListing(text, 3)) != 3 || len(parseErrors(text, 3).rejected) > 3 {
			t.Error("a verdict lies outside the batch")
		}
		if r, err := LoadRecording(strings.NewReader(text)); err == nil && len(r.Verdicts) > len(text) {
			t.Error("more verdicts than bytes")
		}
	})
}

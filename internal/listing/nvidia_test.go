package listing

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/testenv"
)

// tool finds one of NVIDIA's programs.
func tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if home := os.Getenv("CUDA_HOME"); err != nil && home != "" {
		path, err = exec.LookPath(filepath.Join(home, "bin", name))
	}
	testenv.Need(t, name, err)
	return path
}

func output(t testing.TB, program string, data []byte, option string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input")
	must(t, os.WriteFile(path, data, 0o600))
	out, err := exec.Command(tool(t, program), option, path).Output()
	must(t, err)
	return string(out)
}

var unpadded = strings.NewReplacer(" ,", ",", "] [", "][")

var instructionLine = regexp.MustCompile(`/\*([0-9a-f]{4,})\*/\s+(.*?)\s*;`)

// dumped returns "address text" for each instruction that cuobjdump prints, without its padding.
func dumped(t testing.TB, data []byte) []string {
	t.Helper()
	var lines []string
	for _, m := range instructionLine.FindAllStringSubmatch(output(t, "cuobjdump", data, "-sass"), -1) {
		lines = append(lines, m[1]+" "+unpadded.Replace(strings.Join(strings.Fields(m[2]), " ")))
	}
	return lines
}

// undecorated returns what dumped should, from an exact listing: its labels become addresses, and its notes go.
func undecorated(listing string) []string {
	note, use := regexp.MustCompile(` \{[a-z].*\}$`), regexp.MustCompile("`\\(([^)]*)\\)")
	var lines []string
	for _, body := range strings.Split(listing, "\n"+functionDirective+" ")[1:] {
		var matches [][]string
		labels := map[string]int{}
		for line := range strings.Lines(body) {
			if m := instructionLine.FindStringSubmatch(line); m != nil {
				matches = append(matches, m)
			} else if name, ok := strings.CutSuffix(line, ":\n"); ok {
				labels[name] = len(matches) * cubin.InstructionSize
			}
		}
		for _, m := range matches {
			text := use.ReplaceAllStringFunc(m[2], func(name string) string { return fmt.Sprintf("%#x", labels[name[2:len(name)-1]]) })
			lines = append(lines, m[1]+" "+note.ReplaceAllString(text, ""))
		}
	}
	return lines
}

// meaning returns nvdisasm's listing, with its labels and symbols, but without NOPs and without what depends on
// addresses. In place of a number that is a call's return address stands the word "return".
func meaning(t testing.TB, data []byte) []string {
	t.Helper()
	var lines []string
	sinceCall := 0
	for line := range strings.Lines(output(t, "nvdisasm", data, "-c")) {
		m := instructionLine.FindStringSubmatch(line)
		if m == nil {
			if strings.HasSuffix(line, ":\n") {
				lines = append(lines, line)
			}
			continue
		}
		var next int
		_, err := fmt.Sscanf(m[1], "%x", &next)
		must(t, err)
		next += cubin.InstructionSize
		switch text := strings.Join(strings.Fields(m[2]), " "); {
		case text == "NOP":
		case strings.Contains(text, "CALL"):
			for i, earlier := range slices.Backward(lines[sinceCall:]) {
				if start, ok := strings.CutSuffix(earlier, fmt.Sprintf(", %#x", next)); ok && strings.Contains(start, "MOV") {
					lines[sinceCall+i] = start + ", return"
					break
				}
			}
			lines = append(lines, text)
			sinceCall = len(lines)
		case strings.Contains(text, "BRX"):
			lines = append(lines, strings.Replace(text, fmt.Sprintf("%#x", -next), "start", 1))
		default:
			lines = append(lines, text)
		}
	}
	return renumbered(lines)
}

// renumbered counts labels in the order of their use, and drops those that only debug information uses.
func renumbered(lines []string) []string {
	numbered, numbers := regexp.MustCompile(`\.L_x_\d+`), map[string]int{}
	for _, line := range lines {
		for _, name := range numbered.FindAllString(line, -1) {
			if numbers[name] == 0 && line != name+":\n" {
				numbers[name] = len(numbers) + 1
			}
		}
	}
	for i, line := range lines {
		lines[i] = numbered.ReplaceAllStringFunc(line, func(name string) string { return fmt.Sprint("label", numbers[name]) })
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "label0:\n" })
}

func TestNvdisasmSeesTheSameCodeAfterAShift(t *testing.T) {
	for _, c := range []struct {
		file, function string
		edits          []lineEdit
	}{
		{"sm_75_relocatable.cubin", "reduce", []lineEdit{insert(0x10, nop), remove(0x3f0)}},
		{"sm_90a.cubin", "choose", []lineEdit{insert(0x10, nop), removeLast}},
		{"sm_90a.cubin", "reduce", []lineEdit{insert(0x10, nop), removeLast}},
	} {
		t.Run(c.file+"/"+c.function, func(t *testing.T) {
			t.Parallel()
			data := testFile(t, c.file)
			if diff := cmp.Diff(meaning(t, data), meaning(t, patched(t, data, c.function, c.edits...))); diff != "" {
				t.Errorf("-before +after:\n%s", diff)
			}
		})
	}
}

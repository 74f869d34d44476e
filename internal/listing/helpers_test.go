package listing

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/sass"
)

var (
	testCubins = []string{"sm_70_abi7.cubin", "sm_75_relocatable.cubin", "sm_90a.cubin", "sm_90a_abi7.cubin", "sm_120.cubin"}
	testFiles  = append([]string{"plain.fatbin", "lz4.fatbin", "zstd.fatbin", "lto.fatbin", "object.o",
		"relocatable_device_code.o", "archive.a", "library.so", "program"}, testCubins...)
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}

func wantText(t testing.TB, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("no %q in:\n%s", part, got)
		}
	}
}

func testFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "cubin", "testdata", name))
	must(t, err)
	return data
}

func opened(t testing.TB, data []byte) *Binary {
	t.Helper()
	b, err := Open(bytes.NewReader(data), int64(len(data)), sass.Open)
	must(t, err)
	return b
}

func listed(t testing.TB, data []byte, style Style, functions ...string) string {
	t.Helper()
	var text strings.Builder
	must(t, opened(t, data).Write(t.Context(), &text, Selection{Functions: functions}, style))
	return text.String()
}

func parsedFunction(t testing.TB, data []byte, name string) *cubin.Function {
	t.Helper()
	c, err := cubin.Parse(data)
	must(t, err)
	return &c.Functions[slices.IndexFunc(c.Functions, func(f cubin.Function) bool { return f.Name == name })]
}

func patch(t testing.TB, data []byte, listing string) (result []byte, warnings string, err error) {
	t.Helper()
	var out bytes.Buffer
	options := PatchOptions{ListingName: "k.sass", Warn: func(cause string) { warnings += cause + "\n" }}
	if _, err = opened(t, data).Patch(t.Context(), &out, strings.NewReader(listing), options); err != nil && out.Len() > 0 {
		t.Errorf("%d bytes were written before the refusal", out.Len())
	}
	return out.Bytes(), warnings, err
}

// A change of a listing's lines.
type lineEdit func(lines []string) []string

func edited(t testing.TB, data []byte, function string, edits ...lineEdit) string {
	t.Helper()
	lines := strings.Split(listed(t, data, Style{Exact: true}, function), "\n")
	for _, edit := range edits {
		lines = edit(lines)
	}
	return strings.Join(lines, "\n")
}

func patched(t testing.TB, data []byte, function string, edits ...lineEdit) []byte {
	t.Helper()
	result, _, err := patch(t, data, edited(t, data, function, edits...))
	must(t, err)
	return result
}

func lineOf(lines []string, addr int) int {
	return slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, fmt.Sprintf("/*%04x*/", addr)) })
}

// replace changes a part of an instruction's line.
func replace(addr int, old, new string) lineEdit {
	return func(lines []string) []string {
		i := lineOf(lines, addr)
		if !strings.Contains(lines[i], old) {
			panic(fmt.Sprintf("no %q in %q", old, lines[i]))
		}
		lines[i] = strings.Replace(lines[i], old, new, 1)
		return lines
	}
}

// insert puts a line directly after an instruction's, so before any label.
func insert(after int, line string) lineEdit {
	return func(lines []string) []string { return slices.Insert(lines, lineOf(lines, after)+1, line) }
}

func remove(addr int) lineEdit {
	return func(lines []string) []string { return slices.Delete(lines, lineOf(lines, addr), lineOf(lines, addr)+1) }
}

func removeLast(lines []string) []string {
	for i, line := range slices.Backward(lines) {
		if strings.Contains(line, "/*") {
			return slices.Delete(lines, i, i+1)
		}
	}
	return lines
}

func moveAfter(addr, after int) lineEdit {
	return func(lines []string) []string {
		line := lines[lineOf(lines, addr)]
		return insert(after, line)(remove(addr)(lines))
	}
}

const nop = "[B------:R-:W-:-:S01] NOP ;"

package cubin

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var linedCubins = []string{"hard_sm_70_abi7.cubin", "hard_sm_86_debug.cubin", "hard_sm_90_linked.cubin", "hard_sm_120.cubin"}

// spell writes a position as nvdisasm does, with or without where it is inlined.
func spell(p *Position, inlined bool) string {
	if p == nil {
		return ""
	}
	text := fmt.Sprintf(`//## File "%s", line %d `, p.File, p.Line)
	if at := p.InlinedAt; inlined && at != nil {
		text += fmt.Sprintf(`inlined at "%s", line %d `, at.File, at.Line) + spell(at, true)
	}
	return text
}

var (
	printedSection     = regexp.MustCompile(`\.section \.text\.`)
	printedInstruction = regexp.MustCompile(`((?://## File "[^"]*", line \d+ (?:inlined at "[^"]*", line \d+ )?)*)/\*([0-9a-f]{4,})\*/`)
)

// compareLines checks every instruction's position with nvdisasm's, and returns how many have one.
func compareLines(t *testing.T, name string, data []byte) (known int) {
	c := mustParse(t, data)
	lines, err := ReadLines(data)
	check(t, err)
	for option, ours := range map[string]func(*Function, int) string{
		"-g":  func(f *Function, at int) string { return spell(lines.Source(f, at), false) },
		"-gi": func(f *Function, at int) string { return spell(lines.Source(f, at), true) },
		"-gp": func(f *Function, at int) string { return spell(lines.PTX(f, at), false) },
	} {
		for i, text := range printedSection.Split(runOn(t, data, nvdisasmFor(t, c.Arch), "-c", option), -1)[1:] {
			f, want := &c.Functions[i], ""
			for _, match := range printedInstruction.FindAllStringSubmatch(text, -1) {
				if match[1] != "" {
					want = match[1]
					known++
				}
				at, _ := strconv.ParseInt(match[2], 16, 32)
				if got := ours(f, int(at)); got != want {
					t.Errorf("%s %s, %s at %#x: got %q, want %q", name, option, f.Name, at, got, want)
					break
				}
			}
		}
	}
	return known
}

func TestLinesAreNvdisasms(t *testing.T) {
	for _, name := range linedCubins {
		if known := compareLines(t, name, load(t, name)); known < 50 {
			t.Errorf("%s: nvdisasm gives only %d lines", name, known)
		}
	}
}

func TestSweepLines(t *testing.T) {
	eachSweptCubin(t, func(name string, data []byte) { compareLines(t, name, data) })
}

func TestInlinedFunctionsAreNamed(t *testing.T) {
	data := load(t, "hard_sm_120.cubin")
	lines, err := ReadLines(data)
	check(t, err)
	f := function(t, data, "inlined")
	for at := 0; at < len(f.Code); at += InstructionSize {
		if p := lines.Source(f, at); p != nil && p.Function == "_Z5innerf" {
			if caller := p.InlinedAt; caller.Function != "_Z5outerf" || caller.InlinedAt.InlinedAt != nil {
				t.Errorf("inner is inlined at %+v", caller)
			}
			return
		}
	}
	t.Error("no instruction is of inner")
}

func TestDamagedLinesCostOnlyTheLines(t *testing.T) {
	m := mustReadModule(t, load(t, "hard_sm_120.cubin"))
	table := &m.Sections[m.Find(".debug_line")]
	table.Data = table.Data[:len(table.Data)-1]
	data := mustWrite(t, m)
	lines, err := ReadLines(data)
	wantError(t, err, "section .debug_line: at 0x4")
	if p := lines.Source(function(t, data, "inlined"), 0); p != nil {
		t.Errorf("got %+v from no lines", p)
	}
}

func TestNoLines(t *testing.T) {
	data := load(t, "sm_90a.cubin")
	lines, err := ReadLines(data)
	check(t, err)
	if p := lines.Source(function(t, data, "reduce"), 0); p != nil {
		t.Errorf("got %+v", p)
	}
}

func FuzzReadLines(f *testing.F) {
	m := mustReadModule(f, load(f, "hard_sm_120.cubin"))
	table := &m.Sections[m.Find(".debug_line")]
	f.Add(table.Data)
	f.Fuzz(func(t *testing.T, damaged []byte) {
		table.Data = damaged
		if _, err := ReadLines(mustWrite(t, m)); err != nil && !strings.HasPrefix(err.Error(), "section .debug_line: ") {
			t.Errorf("the error does not name the section: %v", err)
		}
	})
}

package sass_test

import (
	"fmt"
	"testing"

	"github.com/sassatlas/sassatlas/sass"
)

func onHopper(t testing.TB, line string) sass.Inst {
	t.Helper()
	a, err := sass.Open("sm_90")
	if err != nil {
		t.Fatal(err)
	}
	inst, err := sass.Parse(a, line, 0x100)
	if err != nil {
		t.Fatal(err)
	}
	return inst
}

func TestFlow(t *testing.T) {
	for _, c := range []struct {
		line        string
		flow        sass.Flow
		conditional bool
	}{
		{"IADD3 R0, P0, R1, R2, RZ", sass.FlowNext, false},
		{"@P0 MOV R0, R1", sass.FlowNext, true},
		{"BSSY B0, 0x200", sass.FlowNext, false},
		{"BRA 0x200", sass.FlowBranch, false},
		{"@!P1 BRA 0x200", sass.FlowBranch, true},
		{"BRA P2, 0x200", sass.FlowBranch, true},
		{"BRA !PT, 0x200", sass.FlowBranch, true},
		{"BRA.U !UP0, 0x200", sass.FlowBranch, true},
		{"BRA.DIV UR4, 0x200", sass.FlowBranch, true},
		{"BRX R2 -0x110", sass.FlowJump, false},
		{"CALL.REL.NOINC 0x200", sass.FlowCall, false},
		{"RET.REL.NODEC R4 0x0", sass.FlowReturn, false},
		{"EXIT", sass.FlowExit, false},
		{"BPT.TRAP 0x1", sass.FlowExit, false},
		{"BPT.INT 0x1", sass.FlowNext, false},
	} {
		if i := onHopper(t, c.line); i.Flow() != c.flow || i.Conditional() != c.conditional {
			t.Errorf("%s: flow %d, conditional %v", c.line, i.Flow(), i.Conditional())
		}
	}
}

func TestFullAccessHasConvergenceBarriers(t *testing.T) {
	var a sass.Access
	for line, want := range map[string]string{
		"BSSY B2, 0x200":       "[] [B2]",
		"BSYNC B2":             "[B2] []",
		"@P0 BREAK B1":         "[P0 B1] [B1]",
		"BMOV.32 B6, R16":      "[R16] [B6]",
		"BMOV.32.CLEAR R4, B6": "[B6] [R4 B6]",
	} {
		onHopper(t, line).FullAccess(&a)
		if got := fmt.Sprint(a.Reads, a.Writes); got != want {
			t.Errorf("%s: reads and writes %s, want %s", line, got, want)
		}
	}
}

func TestFullAccessDoesNotAllocate(t *testing.T) {
	var a sass.Access
	for _, line := range []string{"@P1 IMAD.WIDE R2, R4, R5, R6", "BSYNC B2", "LDG.E.128 R4, desc[UR4][R2.64]"} {
		inst := onHopper(t, line)
		if n := testing.AllocsPerRun(10, func() { inst.FullAccess(&a) }); n > 0 {
			t.Errorf("%s: %v allocations", line, n)
		}
	}
}

func BenchmarkFullAccess(b *testing.B) {
	var a sass.Access
	inst := onHopper(b, "@P1 IMAD.WIDE R2, R4, R5, R6")
	for b.Loop() {
		inst.FullAccess(&a)
	}
}

func TestChangedCopies(t *testing.T) {
	branch := onHopper(t, "[B0-----:R-:W-:-:S05] @P0 BRA 0x200")
	back, err := branch.At(0x300).WithTarget(0x40)
	if got := sass.FormatExact(back); err != nil || got != "[B0-----:R-:W-:-:S05] @P0 BRA 0x40" {
		t.Errorf("got %s, %v", got, err)
	}
	if _, err := branch.WithTarget(0x41); err == nil {
		t.Error("a target that the field cannot hold was taken")
	}
	load := onHopper(t, "LDS R0, [R1]")
	if _, err := load.WithTarget(0); err == nil {
		t.Error("LDS took a target")
	}
	s := sass.Scheduling{Stall: 13, Yield: true, WriteBarrier: 2, ReadBarrier: sass.NoBarrier, Wait: 5}
	slower, err := load.WithScheduling(s)
	if got := sass.FormatExact(slower); err != nil || got != "[B0-2---:R-:W2:Y:S13] LDS R0, [R1]" {
		t.Errorf("got %s, %v", got, err)
	}
	for _, bad := range []sass.Scheduling{{Stall: 16, Yield: true}, {Stall: 13}} {
		if _, err := load.WithScheduling(bad); err == nil {
			t.Errorf("%+v was taken", bad)
		}
	}
}

func TestSymbolStandsForAnOmittedOffset(t *testing.T) {
	inst := onHopper(t, "LDS R0, [R1]")
	slots := inst.Form().Operands[1].Slots
	symbol := sass.Symbol{Slot: &slots[len(slots)-2], Text: "`(tile)"}
	if got := string(sass.AppendSymbolic(nil, inst, symbol)); got != "LDS R0, [R1+`(tile)]" {
		t.Errorf("got %s", got)
	}
}

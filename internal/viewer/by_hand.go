package viewer

import (
	"html/template"
	"net/url"
	"strings"
)

// A scheduledLine is a line of the guide's kernel, with the reason for its prefix.
type scheduledLine struct{ Text, Why string }

// squareKernel computes x[i] = x[i]*x[i] + 1 on sm_90. A test holds it, and each reason, to the hazard checker.
var squareKernel = []scheduledLine{
	{"[B------:R-:W0:-:S01] S2R R0, SR_TID.X ;", "R0 needs a scoreboard: take 0."},
	{"[B------:R-:W-:-:S01] ULDC.64 UR4, c[0x0][0x208] ;", "Its reader is far enough off."},
	{"[B------:R-:W1:-:S02] LDC.64 R2, c[0x0][0x210] ;", "Take scoreboard 1. A wait for it needs 2 cycles."},
	{"[B01----:R-:W-:Y:S05] IMAD.WIDE R2, R0, 0x4, R2 ;", "Waits for both. LDG can read R3 after 5 cycles."},
	{"[B------:R-:W0:-:S02] LDG.E R4, desc[UR4][R2.64] ;", "Scoreboard 0 is free again. A wait for it needs 2 cycles."},
	{"[B0-----:R-:W-:Y:S04] FMUL R4, R4, R4 ;", "Waits for the load. FADD is of the same class: 4 cycles."},
	{"[B------:R-:W-:Y:S05] FADD R4, R4, 1 ;", "STG can read R4 after 5 cycles."},
	{"[B------:R-:W-:-:S01] STG.E desc[UR4][R2.64], R4 ;", "Nothing overwrites its sources: no read barrier."},
	{"[B------:R-:W-:-:S05] EXIT ;", ""},
}

const squareKernelArch = "sm_90"

type byHandGuide struct {
	Usual string // the architecture to link to
	Lines []scheduledLine
	Link  template.URL // to the lines in the workbench; empty if the site lacks their architecture
}

func (s *Site) byHandGuide() byHandGuide {
	g := byHandGuide{Usual: s.usual().Name(), Lines: squareKernel}
	if s.arch(squareKernelArch) != nil {
		state := url.Values{"arch": {squareKernelArch}, "text": {textOf(squareKernel)}}
		g.Link = template.URL("workbench.html#" + state.Encode())
	}
	return g
}

func textOf(lines []scheduledLine) string {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, "\n")
}

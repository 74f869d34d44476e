package kernel

import (
	"fmt"
	"strconv"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/flow"
	"github.com/sassatlas/sassatlas/internal/listing"
	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/schedule"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// maxInstructions keeps the listing within the height that browsers allow an element.
const maxInstructions = 500_000

// A View is all that the page draws of a function. Instructions and blocks are named by their indexes.
type View struct {
	Function
	Code     []Line   `json:"code"`
	Labels   []Label  `json:"labels"`
	Blocks   []Block  `json:"blocks"`
	Loops    []Loop   `json:"loops"`
	Branches [][2]int `json:"branches"` // from an instruction to another
	Hazards  []Hazard `json:"hazards"`
	Sources
	Warnings []string `json:"warnings"` // of what could not be worked out
}

// A Line is an instruction. Its address is 16 times its index.
type Line struct {
	Text       string `json:"text"`
	Scheduling string `json:"scheduling"`
	Live       int    `json:"live"` // general registers
	Note       string `json:"note,omitempty"`
	Position   int    `json:"position,omitempty"` // in Sources.Positions; 0 is none
}

// A Label stands before an instruction, or at the end.
type Label struct {
	Index int    `json:"index"`
	Name  string `json:"name"`
}

// A Block is the instructions from First up to End.
type Block struct {
	First     int   `json:"first"`
	End       int   `json:"end"`
	Next      []int `json:"next"`
	Callees   []int `json:"callees"`
	Depth     int   `json:"depth"` // of its innermost loop
	Reachable bool  `json:"reachable"`
	Lost      bool  `json:"lost"` // it may go to a place that is not known
}

// A Loop lies between the instructions First and End, perhaps with others among its own.
type Loop struct {
	Header       int `json:"header"` // an instruction
	First        int `json:"first"`
	End          int `json:"end"`
	Depth        int `json:"depth"`
	Instructions int `json:"instructions"`
}

// A Hazard is what check reports of an instruction.
type Hazard struct {
	Index    int    `json:"index"`
	Cause    int    `json:"cause"` // the instruction that it depends on, or Index
	Severity string `json:"severity"`
	Message  string `json:"message"`
}

// An analysis is kept while the page shows its function, since each choice of an instruction needs it.
type analysis struct {
	place    Place
	book     *describe.Book
	unit     *program.Unit
	function *program.Function
	graph    *flow.Graph
}

// analyse needs the file's lock.
func (f *File) analyse(place Place) (*analysis, error) {
	if f.latest != nil && f.latest.place == place {
		return f.latest, nil
	}
	entries := f.Binary.File.Entries
	if place.Entry < 0 || place.Entry >= len(entries) {
		return nil, fmt.Errorf("the file has no entry with index %d", place.Entry)
	}
	entry := &entries[place.Entry]
	if reason := f.skipReason(entry); reason != "" {
		return nil, fmt.Errorf("entry %s: %s", entry.Name(), reason)
	}
	u := f.Binary.Unit(entry, func(name string) bool { return name == place.Function })
	if u.Err != nil {
		return nil, u.Err
	}
	if len(u.Selected) == 0 {
		return nil, fmt.Errorf("entry %s has no function %s", entry.Name(), strconv.Quote(place.Function))
	}
	if len(u.Cubin.Functions[u.Selected[0]].Code) > maxInstructions*isa.WordSize {
		return nil, fmt.Errorf("the page takes functions of at most %s instructions; sassatlas disasm lists longer ones",
			describe.Thousands(maxInstructions))
	}
	book, err := f.Books.Book(entry.Arch.String())
	if err != nil {
		return nil, err
	}
	function := u.Function(u.Selected[0])
	f.latest = &analysis{place, book, u, function, flow.New(function)}
	return f.latest, nil
}

// View analyses a function.
func (f *File) View(place Place) (*View, error) {
	f.lock.Lock()
	defer f.lock.Unlock()
	a, err := f.analyse(place)
	if err != nil {
		return nil, err
	}
	v := &View{Function: summarize(a.unit.Entry, a.function.Stored), Code: make([]Line, len(a.function.Code))}
	v.addCode(a.function)
	v.addFlow(a.graph)
	lines, err := cubin.ReadLines(a.unit.Data)
	if err != nil {
		v.Warnings = append(v.Warnings, "The source lines cannot be read: "+err.Error())
	}
	sources := newSourceTable(f.ReadSource)
	for i := range v.Code {
		v.Code[i].Position = sources.add(lines.Source(a.function.Stored, i*isa.WordSize))
	}
	v.Sources = sources.Sources
	live := a.graph.Liveness()
	for b := range a.graph.Blocks {
		for i, set := range live.Backward(b) {
			v.Code[i].Live = set.Count(flow.Files[0])
		}
	}
	return v, v.addHazards(a.function)
}

func (v *View) addHazards(f *program.Function) error {
	hazards, err := schedule.Check(f, schedule.Options{})
	for _, h := range hazards {
		v.Hazards = append(v.Hazards, Hazard{h.At, h.Cause, h.Kind.Severity(), h.Message})
	}
	return err
}

func (v *View) addCode(f *program.Function) {
	for i := range f.Code {
		in, line := &f.Code[i], &v.Code[i]
		line.Text = listing.Text(in)
		if in.Valid() {
			line.Scheduling = in.Scheduling().String()
		}
		if in.Target != nil && !in.Target.Start && in.Flow() != sass.FlowNext { // BSSY only names a place
			v.Branches = append(v.Branches, [2]int{i, in.Target.Index})
		}
		for _, label := range in.Table() {
			v.Branches = append(v.Branches, [2]int{i, label.Index})
		}
	}
	for _, label := range f.Labels {
		v.Labels = append(v.Labels, Label{label.Index, label.Name})
	}
}

func (v *View) addFlow(g *flow.Graph) {
	loops := g.Loops()
	for n, b := range g.Blocks {
		block := Block{First: b.First, End: b.End, Next: b.Local, Reachable: b.Reachable, Lost: b.Lost}
		for _, routine := range b.Callees {
			block.Callees = append(block.Callees, g.Routines[routine].Entry)
		}
		if loop := loops.Of[n]; loop != nil {
			block.Depth = loop.Depth
		}
		v.Blocks = append(v.Blocks, block)
	}
	for _, l := range loops.All {
		blocks := l.AllBlocks()
		loop := Loop{Header: g.Blocks[l.Header].First, Depth: l.Depth}
		loop.First, loop.End = g.Blocks[blocks[0]].First, g.Blocks[blocks[len(blocks)-1]].End
		for _, n := range blocks {
			loop.Instructions += g.Blocks[n].End - g.Blocks[n].First
		}
		v.Loops = append(v.Loops, loop)
	}
}

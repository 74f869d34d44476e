package listing

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/cubin"
	"github.com/sassatlas/sassatlas/internal/program"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

// The records of a JSON listing. docs/binaries.md promises their keys.
type (
	record struct {
		Type  string `json:"type"`
		Entry string `json:"entry,omitempty"`
		Arch  string `json:"arch"`
	}
	entryRecord struct {
		record
		Kind        string            `json:"kind"`
		Size        int64             `json:"size"`
		StoredSize  int64             `json:"storedSize"`
		Compression cubin.Compression `json:"compression"`
		Member      string            `json:"member,omitempty"`
		Skipped     string            `json:"skipped,omitempty"`
	}
	functionRecord struct {
		record
		program.Summary
		Demangled string `json:"demangled"`
	}
	instructionRecord struct {
		record
		Function    string             `json:"function,omitempty"`
		Addr        int                `json:"addr"`
		Label       string             `json:"label,omitempty"`
		Word        string             `json:"word"`
		Text        string             `json:"text"`
		Error       string             `json:"error,omitempty"`
		*parts                         // nil for a word that is no instruction
		Targets     []int              `json:"targets,omitempty"`
		Relocations []relocationRecord `json:"relocations,omitempty"`
	}
	parts struct {
		Guard      string           `json:"guard,omitempty"`
		Mnemonic   string           `json:"mnemonic"`
		Modifiers  []string         `json:"modifiers"`
		Operands   []operandRecord  `json:"operands"`
		Reads      []string         `json:"reads"`
		Writes     []string         `json:"writes"`
		Gap        isa.Gap          `json:"accessGap,omitempty"`
		Scheduling schedulingRecord `json:"scheduling"`
	}
	operandRecord struct {
		Text       string `json:"text"`
		Kind       string `json:"kind"`
		Name       string `json:"name,omitempty"`
		Bank       *int64 `json:"bank,omitempty"`
		Descriptor string `json:"descriptor,omitempty"`
		Register   string `json:"register,omitempty"`
		Uniform    string `json:"uniform,omitempty"`
		Value      any    `json:"value,omitempty"`
		Negated    bool   `json:"negated,omitempty"`
		Absolute   bool   `json:"absolute,omitempty"`
		Inverted   bool   `json:"inverted,omitempty"`
		Reuse      bool   `json:"reuse,omitempty"`
		Suffix     string `json:"suffix,omitempty"`
	}
	schedulingRecord struct {
		Stall        uint8  `json:"stall"`
		Yield        bool   `json:"yield"`
		WriteBarrier *uint8 `json:"writeBarrier"`
		ReadBarrier  *uint8 `json:"readBarrier"`
		Wait         uint8  `json:"waitMask"`
		Reuse        uint8  `json:"reuseMask"`
	}
	relocationRecord struct {
		Type   string `json:"type"`
		Symbol string `json:"symbol"`
		Addend int64  `json:"addend"`
	}
)

func appendRecord(dst []byte, record any) []byte {
	buffer := bytes.NewBuffer(dst)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(record) // every record can be encoded, and a buffer takes every write
	return buffer.Bytes()
}

func newRecord(kind string, e *cubin.Entry) record { return record{kind, e.Name(), e.Arch.String()} }

func appendContentJSON(dst []byte, c program.Content) []byte {
	e := c.Entry
	dst = appendRecord(dst, entryRecord{newRecord("entry", e), e.Kind.String(), e.Size, e.StoredSize, e.Compression, e.Member, c.Skipped})
	for _, f := range c.Functions {
		dst = appendSummaryJSON(dst, f, e)
	}
	return dst
}

func appendSummaryJSON(dst []byte, s program.Summary, e *cubin.Entry) []byte {
	return appendRecord(dst, functionRecord{newRecord("function", e), s, program.Demangle(s.Name)})
}

func appendBatchJSON(dst []byte, b *program.Batch) []byte {
	entry := b.Unit.Entry
	if b.First {
		dst = appendContentJSON(dst, program.Content{Entry: entry, Skipped: b.Unit.Skipped})
	}
	for _, f := range b.Functions() {
		dst = appendInstructions(appendSummaryJSON(dst, program.Summarize(f.Stored), entry), f, newRecord("", entry))
	}
	return dst
}

func appendInstructions(dst []byte, f *program.Function, head record) []byte {
	head.Type = "instruction"
	for i := range f.Code {
		dst = appendRecord(dst, newInstructionRecord(head, f, i))
	}
	return dst
}

func newInstructionRecord(head record, f *program.Function, i int) *instructionRecord {
	in := &f.Code[i]
	r := &instructionRecord{record: head, Function: f.Name, Addr: int(f.Addr(i)), Word: string(AppendWord(nil, in.Word()))}
	if label := f.LabelAt(i); label != nil {
		r.Label = label.Name
	}
	for _, relocation := range in.Relocations() {
		r.Relocations = append(r.Relocations, relocationRecord{relocation.Type.String(), relocation.Symbol, relocation.Addend})
	}
	for _, label := range in.Table() {
		r.Targets = append(r.Targets, int(f.Addr(label.Index)))
	}
	if !in.Valid() {
		_, err := sass.Decode(f.Arch, in.Word(), f.Addr(i))
		r.Text, r.Error = ".inst "+r.Word, err.Error()
		return r
	}
	if target, ok := in.Inst.Target(); ok && in.RelocationOf(in.TargetSlot()) == nil {
		r.Targets = []int{int(target)}
	}
	r.Text, r.parts = sass.Format(in.Inst), partsOf(in.Inst)
	return r
}

func partsOf(inst sass.Inst) *parts {
	s, access, operands := inst.Scheduling(), inst.Access(), inst.Operands()
	p := &parts{
		Mnemonic: inst.Mnemonic(), Modifiers: append([]string{}, inst.Modifiers()...), Operands: make([]operandRecord, 0, len(operands)),
		Reads: registerNames(access.Reads), Writes: registerNames(access.Writes), Gap: access.Gap,
		Scheduling: schedulingRecord{s.Stall, s.Yield, barrier(s.WriteBarrier), barrier(s.ReadBarrier), s.Wait, s.Reuse},
	}
	operand, between := -1, ""
	for _, t := range sass.Tokens(inst) {
		switch {
		case t.Kind == sass.GuardToken:
			p.Guard = strings.TrimPrefix(t.Text, "@")
		case t.Kind != sass.OperandToken:
			between = t.Text
		case t.Operand != operand:
			p.Operands, operand, between = append(p.Operands, newOperandRecord(t.Text, &operands[t.Operand])), t.Operand, ""
		default:
			p.Operands[len(p.Operands)-1].Text += between + t.Text
			between = ""
		}
	}
	return p
}

var operandKinds = [...]string{
	sass.NameOperand: "name", sass.RegisterOperand: "register", sass.IntegerOperand: "integer",
	sass.FloatOperand: "float", sass.TargetOperand: "target", sass.MemoryOperand: "memory",
}

func newOperandRecord(text string, o *sass.Operand) operandRecord {
	r := operandRecord{
		Text: text, Kind: operandKinds[o.Kind], Name: o.Name,
		Descriptor: o.Descriptor.String(), Register: o.Reg.String(), Uniform: o.Uniform.String(),
		Negated: o.Negated, Absolute: o.Absolute, Inverted: o.Inverted, Reuse: o.Reuse, Suffix: o.Suffix,
	}
	switch {
	case o.Kind == sass.IntegerOperand || o.Kind == sass.TargetOperand || o.Kind == sass.MemoryOperand:
		r.Value = o.Int
	case o.Kind == sass.FloatOperand && !math.IsNaN(o.Float) && !math.IsInf(o.Float, 0):
		r.Value = o.Float
	}
	if o.Kind == sass.MemoryOperand && o.Name == "c" {
		r.Bank = &o.Bank
	}
	return r
}

// registerNames names each register of the groups, once.
func registerNames(groups []sass.Group) []string {
	names := make([]string, 0, len(groups))
	for _, g := range groups {
		for n := range g.Count {
			if name := (sass.Reg{File: g.First.File, Number: g.First.Number + n}).String(); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func barrier(n uint8) *uint8 {
	if n == sass.NoBarrier {
		return nil
	}
	return &n
}

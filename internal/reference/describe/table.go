package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/isa"
)

// A Table says what each value of a field prints.
type Table struct {
	Name     string   `json:"name"`
	Fields   []string `json:"fields"`   // the names of the fields that it serves
	Variants []string `json:"variants"` // the anchors of those that have it
	Rows     []Row    `json:"rows"`
}

// A Row is for the values that match one of its patterns, while its condition holds.
type Row struct {
	Patterns []string `json:"values"`         // binary, highest bit first, with * for either digit
	When     string   `json:"when,omitempty"` // in terms of other fields, or Otherwise
	Text     string   `json:"text"`
	Status   string   `json:"status"` // Valid, or why the value is illegal
	Meaning  string   `json:"meaning,omitempty"`
	Uses     uint64   `json:"uses"`

	when condition
}

// The special texts of a row.
const (
	Valid     = "valid"
	Otherwise = "otherwise" // no other row for the value applies
)

// excluded stands for an entry that is legal in its own table, but that a constraint rules out.
var excluded = isa.Entry{Status: isa.OtherForm + 1}

func statusPhrase(s isa.Status) string {
	switch s {
	case isa.Valid, isa.Omitted:
		return Valid
	case isa.OtherForm:
		return "another variant"
	case excluded.Status:
		return "not in this variant"
	}
	return s.String()
}

// Texts returns the distinct texts of the valid rows.
func (t *Table) Texts() []string {
	var all []string
	seen := map[string]bool{}
	for _, row := range t.Rows {
		if row.Status == Valid && !seen[row.Text] {
			seen[row.Text] = true
			all = append(all, row.Text)
		}
	}
	return all
}

func (t *Table) content() string {
	var b strings.Builder
	for _, row := range t.Rows {
		fmt.Fprintln(&b, row.Patterns, row.When, row.Text, row.Status, row.Meaning)
	}
	return b.String()
}

// uses returns the count of each row, or nil if all are zero.
func (t *Table) uses() []uint64 {
	if !t.Counted() {
		return nil
	}
	uses := make([]uint64, len(t.Rows))
	for i, row := range t.Rows {
		uses[i] = row.Uses
	}
	return uses
}

// absorb takes over the users of a table with the same content.
func (t *Table) absorb(other *Table) {
	t.Fields = appendNew(t.Fields, other.Fields...)
	for i := range t.Rows {
		t.Rows[i].Uses += other.Rows[i].Uses
	}
}

// tabulate gives a table to each field that needs one.
func (f *Form) tabulate(r *reach) {
	for _, field := range f.Fields {
		switch {
		case field.lookup == nil:
		case field.token != "":
			field.Meaning = f.toggleMeaning(field)
		case field.Kind == Guard && isPlainGuard(field):
			file := strings.TrimSuffix(field.lookup.Table[0].Text, "0")
			field.Range = fmt.Sprintf("%s0 to %[1]s6; 7 is %sT, which prints nothing", file, strings.TrimPrefix(file, "@"))
			field.Note = fmt.Sprintf("Bit %d prints !.", positions(field.Bits.Bits)[3])
		default:
			field.Table = &Table{Name: field.Name, Fields: []string{field.Name}, Rows: f.rows(field, r)}
		}
	}
}

func isPlainGuard(field *Field) bool {
	t := field.lookup.Table
	if len(t) != 16 || field.Bits.Width() != 4 || field.lookup.Restricts() {
		return false
	}
	file := strings.TrimSuffix(strings.TrimPrefix(t[0].Text, "@"), "0")
	for n := range 7 {
		if t[n].Text != fmt.Sprint("@", file, n) || t[8+n].Text != fmt.Sprint("@!", file, n) {
			return false
		}
	}
	return t[7].Text == ""
}

// rows collapses a field's lookup. For each value of the field's own bits it finds the outcomes and their conditions;
// values with the same outcome under the same condition then share a row.
func (f *Form) rows(field *Field, r *reach) []Row {
	l := field.lookup
	own := &input{cases: []inputCase{{}}}
	others := slices.DeleteFunc(f.inputs(l), func(in *input) bool {
		isOwn := in.field == field && !in.tested
		if isOwn {
			own = in
		}
		return isOwn
	})
	inForm, untold := r.indexes(l, r.limits), r.indexes(l, r.earlier(l))
	matters := func(index int) bool {
		if l.Table[index].Status.Legal() {
			return inForm[index]
		}
		return untold[index]
	}

	type kind struct {
		entry isa.Entry
		when  string
	}
	var rows []Row
	rowOf, values := map[kind]int{}, map[int][]int{}
	for value, c := range own.cases {
		for _, o := range outcomes(l.Table[c.index:], others, func(index int) bool { return matters(c.index + index) }) {
			at, ok := rowOf[kind{o.entry, o.words}]
			if !ok {
				at, rowOf[kind{o.entry, o.words}] = len(rows), len(rows)
				rows = append(rows, f.row(field, o))
			}
			values[at] = append(values[at], value)
		}
	}
	for at := range rows {
		rows[at].Patterns = valuePatterns(own.bits.Width(), values[at])
	}
	rank := func(row Row) int {
		switch {
		case row.When == Otherwise:
			return 2
		case row.Status != Valid:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return rank(a) - rank(b) })
	return rows
}

func (f *Form) row(field *Field, o outcome) Row {
	row := Row{When: o.words, Text: o.entry.Text, Status: statusPhrase(o.entry.Status), when: o.when}
	if row.Status == Valid && field.Kind == Guard {
		row.Meaning = guardMeaning(row.Text)
	} else if row.Status == Valid {
		row.Meaning = f.meaningOf(field, row.Text)
	}
	return row
}

func valuePatterns(width int, values []int) []string {
	if width == 0 {
		return []string{}
	}
	// Ascending blocks are easier to read than patterns that overlap, unless they are many more.
	var blocks []string
	for rest := values; len(rest) > 0; {
		free := 0
		for size := 2; rest[0]%size == 0 && size <= len(rest) && rest[size-1] == rest[0]+size-1; size *= 2 {
			free++
		}
		blocks = append(blocks, fmt.Sprintf("%0*b", width, rest[0])[:width-free]+strings.Repeat("*", free))
		rest = rest[1<<free:]
	}
	if len(blocks) == 1 {
		return blocks
	}
	fewest := patterns(width, func(value int) verdict {
		_, found := slices.BinarySearch(values, value)
		return verdictOf(found)
	})
	if len(blocks) < 2*len(fewest) {
		return blocks
	}
	return fewest
}

type outcome struct {
	entry isa.Entry
	when  condition
	words string
}

// outcomes lists the entries that the inputs select in table, at the indexes that matter.
func outcomes(table isa.Table, inputs []*input, matters func(index int) bool) []outcome {
	whole := make(term, len(inputs))
	for i, in := range inputs {
		whole[i] = choice{in, allCases(in)}
	}
	var entries []isa.Entry
	whole.every(0, func(index int) bool {
		if matters(index) {
			entries = appendNew(entries, table[index])
		}
		return true
	})
	switch len(entries) {
	case 0:
		return []outcome{{entry: excluded}}
	case 1:
		return []outcome{{entry: entries[0]}}
	}
	all, longest := make([]outcome, len(entries)), 0
	for i, entry := range entries {
		when := cover(inputs, func(index int) verdict {
			if !matters(index) {
				return either
			}
			return verdictOf(table[index] == entry)
		})
		if all[i] = (outcome{entry, when, when.String()}); len(all[i].words) > len(all[longest].words) {
			longest = i
		}
	}
	if blank := slices.Index(entries, isa.Entry{}); blank >= 0 && len(all[longest].words) <= 2*len(all[blank].words) {
		longest = blank
	}
	if words := all[longest].words; strings.Contains(words, " and ") || strings.Contains(words, " or ") {
		all[longest] = outcome{entry: all[longest].entry, words: Otherwise}
	}
	return all
}

// Counted reports whether compiled code uses any of the table's values.
func (t *Table) Counted() bool {
	return slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Uses > 0 })
}

// Condition gives When as a sentence.
func (r Row) Condition() string {
	switch r.When {
	case "":
		return ""
	case Otherwise:
		return "Otherwise."
	}
	return "When " + r.When + "."
}

// Meaning returns the meaning that all valid rows have in common, if there are several.
func (t *Table) Meaning() string {
	valid := slices.DeleteFunc(slices.Clone(t.Rows), func(r Row) bool { return r.Status != Valid })
	if len(valid) < 2 || slices.ContainsFunc(valid, func(r Row) bool { return r.Meaning != valid[0].Meaning }) {
		return ""
	}
	return valid[0].Meaning
}

// Meanings returns what is to be said at each row: nothing if the whole table has one meaning, and a ditto mark
// where the row above has the same.
func (t *Table) Meanings() []string {
	meanings := make([]string, len(t.Rows))
	if t.Meaning() != "" {
		return meanings
	}
	for i, row := range t.Rows {
		if meanings[i] = row.Meaning; i > 0 && row.When == "" && row.Meaning != "" && row.Meaning == t.Rows[i-1].Meaning {
			meanings[i] = "″"
		}
	}
	return meanings
}

// Bare reports whether no row has more to say than its value and text.
func (t *Table) Bare() bool {
	return strings.Join(t.Meanings(), "") == "" && !slices.ContainsFunc(t.Rows, func(r Row) bool { return r.When != "" })
}

package isa

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var someTiming = &Timing{
	Functions: 2, Instructions: 300,
	Distinctions: []Distinction{{"IMAD", []string{"HI", "WIDE"}}},
	Classes: []TimingClass{
		{Name: "IMAD.WIDE", Members: []TimingMember{{"IMAD.WIDE", 7, 0, 0}, {"IMAD.HI", 1, 0, 0}},
			Apart: []string{"R.out1"}},
		{Name: "LDS", Members: []TimingMember{{"LDS", 9, 8, 2}}, Results: []string{"R", "P"}, Sources: []string{"R"},
			ResultQueue: "LDS", SourceQueue: "LDG", Drains: []string{"STS"}},
	},
	Rules: []TimingRule{
		{ReadAfterWrite, "IMAD.WIDE", "R.out1", Any, Any, 3, 13, Evidence{}},
		{ReadAfterWrite, "IMAD.WIDE", "R.out1", "LDS", "R", 5, 5, Evidence{30, 20, 10}},
		{WriteAfterWrite, "LDS", "R", "LDS", "R", 1, 1, Evidence{3, 2, 0}},
	},
}

func TestTimingSurvivesItsFile(t *testing.T) {
	spec, err := Parse(sealed(body))
	if err != nil {
		t.Fatal(err)
	}
	spec.Timing = someTiming.Text()
	file := string(spec.Marshal())
	for name, text := range map[string]string{
		"as written":  file,
		"CRLF":        strings.ReplaceAll(file, "\n", "\r\n"),
		"tabs, blank": strings.ReplaceAll(strings.ReplaceAll(file, "\n ", "\n\n\t"), "\ntiming", "\n  timing"),
	} {
		read, err := Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		got, err := read.Timing.Parse()
		if diff := cmp.Diff(someTiming, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestBadTimingSaysWhatIsWrong(t *testing.T) {
	for want, text := range map[string]TimingText{
		`line 2 of its timing: "member" stands before the first class`: "timing 1 1\nmember A 1 1 1",
		`"then" stands before the first "after"`:                       "then A R 1 1 1 1 1",
		`"rar" is not a dependency`:                                    "after rar A R",
		"least distance is more than the safe one":                     "after raw A R\nthen A R 5 4 1 1 1",
		`"300" is not a number of 8 bits`:                              "after raw A R\nthen A R 5 300 1 1 1",
		`unexpected "B"`:                                               "class A B",
		`"" is not a name`:                                             "class",
	} {
		if _, err := text.Parse(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParseTiming(f *testing.F) {
	f.Add(string(someTiming.Text()))
	f.Fuzz(func(t *testing.T, text string) {
		want, err := TimingText(text).Parse()
		if err != nil {
			return
		}
		if got, err := want.Text().Parse(); err != nil || !cmp.Equal(want, got) {
			t.Errorf("written and read again: %v\n%s", err, cmp.Diff(want, got))
		}
	})
}

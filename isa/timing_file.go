package isa

import (
	"fmt"
	"slices"
	"strings"
)

// timingKeyword starts the last section of a spec file.
const timingKeyword = "timing"

// TimingText is a [Timing] as a spec file holds it. It stays text until it is asked for, so that a program that needs
// no timing starts sooner.
type TimingText string

// Text returns the model as a spec file holds it.
func (t *Timing) Text() TimingText {
	var w writer
	w.printf("%s %d %d\n", timingKeyword, t.Functions, t.Instructions)
	for _, d := range t.Distinctions {
		w.list("distinguish "+d.Mnemonic, d.Modifiers)
	}
	for i := range t.Classes {
		w.timingClass(&t.Classes[i])
	}
	heading := ""
	for _, r := range t.Rules {
		if next := fmt.Sprintf("after %v %s %s\n", r.Dependency, r.First, r.FirstOperand); next != heading {
			heading = next
			w.printf("%s", heading)
		}
		w.printf(" then %s %s %d %d %d %d %d\n", r.Second, r.SecondOperand, r.Least, r.Safe,
			r.Evidence.Seen, r.Evidence.AtEdge, r.Evidence.Pinned)
	}
	return TimingText(strings.TrimSpace(w.forms.String()))
}

func (w *writer) timingClass(c *TimingClass) {
	w.printf("class %s\n", c.Name)
	for _, m := range c.Members {
		w.printf(" member %s %d %d %d\n", m.Name, m.Uses, m.WriteBarriers, m.ReadBarriers)
	}
	w.list(" results", c.Results)
	w.list(" sources", c.Sources)
	w.list(" result-queue", strings.Fields(c.ResultQueue))
	w.list(" source-queue", strings.Fields(c.SourceQueue))
	w.list(" apart", c.Apart)
	w.list(" drains", c.Drains)
}

// list writes nothing if there are no words.
func (w *writer) list(keyword string, words []string) {
	if len(words) > 0 {
		w.printf("%s %s\n", keyword, strings.Join(words, " "))
	}
}

type timingReader struct {
	Timing
	heading *TimingRule // what the latest "after" line says
}

// Parse reads the model. An empty text gives one that knows no instruction.
func (text TimingText) Parse() (*Timing, error) {
	var r timingReader
	number := 0
	for line := range strings.Lines(string(text)) {
		number++
		in := &scanner{rest: strings.TrimSpace(line)}
		r.line(in)
		if in.rest != "" {
			in.fail("unexpected %q", in.word())
		}
		if in.err != nil {
			return nil, fmt.Errorf("damaged spec: line %d of its timing: %w", number, in.err)
		}
	}
	return &r.Timing, nil
}

func (r *timingReader) line(in *scanner) {
	switch keyword := in.word(); keyword {
	case "":
	case timingKeyword:
		r.Functions, r.Instructions = in.count(), in.count()
	case "distinguish":
		r.Distinctions = append(r.Distinctions, Distinction{in.name(), in.words()})
	case "class":
		r.Classes = append(r.Classes, TimingClass{Name: in.name()})
	case "after":
		r.heading = &TimingRule{Dependency: in.dependency(), First: in.name(), FirstOperand: in.name()}
	case "then":
		r.rule(in)
	default:
		r.classLine(keyword, in)
	}
}

func (r *timingReader) classLine(keyword string, in *scanner) {
	if len(r.Classes) == 0 {
		in.fail("%q stands before the first class", keyword)
		return
	}
	switch c := &r.Classes[len(r.Classes)-1]; keyword {
	case "member":
		c.Members = append(c.Members, TimingMember{in.name(), in.count(), in.count(), in.count()})
	case "results":
		c.Results = in.words()
	case "sources":
		c.Sources = in.words()
	case "result-queue":
		c.ResultQueue = in.name()
	case "source-queue":
		c.SourceQueue = in.name()
	case "apart":
		c.Apart = in.words()
	case "drains":
		c.Drains = in.words()
	default:
		in.fail("unknown keyword %q", keyword)
	}
}

func (r *timingReader) rule(in *scanner) {
	if r.heading == nil {
		in.fail(`"then" stands before the first "after"`)
		return
	}
	rule := *r.heading
	rule.Second, rule.SecondOperand = in.name(), in.name()
	rule.Least, rule.Safe = int(in.number(in.word(), 8)), int(in.number(in.word(), 8))
	rule.Evidence = Evidence{in.count(), in.count(), in.count()}
	if rule.Least > rule.Safe {
		in.fail("the least distance is more than the safe one")
	}
	r.Rules = append(r.Rules, rule)
}

func (in *scanner) count() uint64 { return in.number(in.word(), 64) }

func (in *scanner) name() string {
	name := in.word()
	if len(strings.Fields(name)) != 1 || strings.TrimSpace(name) != name {
		in.fail("%q is not a name", name)
	}
	return name
}

func (in *scanner) words() (words []string) {
	for words = append(words, in.name()); in.rest != ""; {
		words = append(words, in.name())
	}
	return words
}

func (in *scanner) dependency() Dependency {
	word := in.word()
	d := slices.Index(dependencyNames[:], word)
	if d < 0 {
		in.fail("%q is not a dependency", word)
	}
	return Dependency(max(d, 0))
}

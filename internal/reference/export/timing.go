package export

import "github.com/sassatlas/sassatlas/isa"

type timingModel struct {
	Notice       string              `json:"notice"`
	Functions    uint64              `json:"functions"`
	Instructions uint64              `json:"instructions"`
	Distinctions map[string][]string `json:"distinctions"`
	Classes      []timingClass       `json:"classes"`
	Rules        []timingRule        `json:"rules"`
}

type timingClass struct {
	Name        string         `json:"name"`
	Members     []timingMember `json:"members"`
	Results     []string       `json:"resultScoreboards,omitempty"`
	Sources     []string       `json:"sourceScoreboards,omitempty"`
	ResultQueue string         `json:"resultQueue,omitempty"`
	SourceQueue string         `json:"sourceQueue,omitempty"`
	Apart       []string       `json:"apart,omitempty"`
	Drains      []string       `json:"drains,omitempty"`
}

type timingMember struct {
	Name          string `json:"name"`
	Uses          uint64 `json:"uses"`
	WriteBarriers uint64 `json:"writeBarriers,omitempty"`
	ReadBarriers  uint64 `json:"readBarriers,omitempty"`
}

type timingRule struct {
	Dependency    string `json:"dependency"`
	First         string `json:"first"`
	FirstOperand  string `json:"firstOperand"`
	Second        string `json:"second"`
	SecondOperand string `json:"secondOperand"`
	Least         int    `json:"least"`
	Safe          int    `json:"safe"`
	Seen          uint64 `json:"seen,omitempty"`
	AtEdge        uint64 `json:"atEdge,omitempty"`
	Pinned        uint64 `json:"pinned,omitempty"`
}

// timingOf returns nil for a spec with no timing.
func timingOf(spec *isa.Spec) (*timingModel, error) {
	stored, err := spec.Timing.Parse()
	if err != nil || len(stored.Classes) == 0 {
		return nil, err
	}
	t := &timingModel{
		Notice:    "The compiler's view, derived from its stalls and barriers. None of it was measured on a chip.",
		Functions: stored.Functions, Instructions: stored.Instructions,
		Distinctions: map[string][]string{}, Rules: []timingRule{},
	}
	for _, d := range stored.Distinctions {
		t.Distinctions[d.Mnemonic] = d.Modifiers
	}
	for _, c := range stored.Classes {
		class := timingClass{c.Name, []timingMember{}, c.Results, c.Sources,
			c.ResultQueue, c.SourceQueue, c.Apart, c.Drains}
		for _, m := range c.Members {
			class.Members = append(class.Members, timingMember(m))
		}
		t.Classes = append(t.Classes, class)
	}
	for _, r := range stored.Rules {
		t.Rules = append(t.Rules, timingRule{r.Dependency.String(), r.First, r.FirstOperand, r.Second, r.SecondOperand,
			r.Least, r.Safe, r.Evidence.Seen, r.Evidence.AtEdge, r.Evidence.Pinned})
	}
	return t, nil
}

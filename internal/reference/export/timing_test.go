package export

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/sassatlas/sassatlas/specs"
)

func TestJSONHasTiming(t *testing.T) {
	var d struct{ Timing timingModel }
	if err := json.Unmarshal(must(JSON(must(specs.Load("sm_90")))), &d); err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(d.Timing.Rules, func(r timingRule) bool {
		return r.Dependency == "raw" && r.First == "FFMA" && r.Second == "FFMA" &&
			r.Least == 4 && r.Safe == 4 && r.Pinned > 0
	}) {
		t.Error("no rule gives FFMA to FFMA its 4 cycles")
	}
	if !slices.ContainsFunc(d.Timing.Classes, func(c timingClass) bool {
		return c.Name == "LDS" && slices.Contains(c.Results, "R") && c.ResultQueue != ""
	}) {
		t.Error("LDS has no scoreboard or no queue")
	}
}

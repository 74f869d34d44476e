// Package workbench answers the workbench page: it assembles, decodes and edits instructions, and lists the code in
// a file. It keeps no state and uses no operating system, so it runs alike in the server and as WebAssembly.
package workbench

import (
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/viewer/widget"
	"github.com/sassatlas/sassatlas/specs"
)

// The limits of a call.
const (
	MaxRequest = 1 << 20  // bytes
	MaxFile    = 64 << 20 // bytes
	maxLines   = 5000
)

// A Request is one question. assets/types.d.ts has its twin, and that of Response.
type Request struct {
	// Action is "inspect", "locate" or "try" for Text, and "contents" or "function" for a file.
	Action string `json:"action"`
	Arch   string `json:"arch"`
	Text   string `json:"text"`
	Line   int    `json:"line"` // of the instruction to take apart, counted from 1
	Word   string `json:"word"` // if not empty, that instruction is first replaced with this one

	Entry    int    `json:"entry"`
	Function string `json:"function"`

	Try Try `json:"try"`
}

// A Response has an Error, or those of its other fields that the action fills.
type Response struct {
	Error string `json:"error,omitempty"`

	Text    string `json:"text"` // after the replacement
	Line    int    `json:"line"`
	Listing string `json:"listing"` // HTML
	Detail  string `json:"detail"`  // HTML
	Page    string `json:"page"`    // the instruction's variant, from the root of the site

	Functions []Function `json:"functions"`
	Skipped   []string   `json:"skipped"` // why some of a file's entries cannot be read

	Tried *Tried `json:"tried,omitempty"`
}

// A Bench answers requests. It is safe for concurrent use if its open function is.
type Bench struct {
	archs []string
	open  func(arch string) (*describe.Book, error)
}

// New returns a bench for the named architectures, the oldest first. It calls open with those names only.
func New(archs []string, open func(arch string) (*describe.Book, error)) *Bench {
	return &Bench{archs, open}
}

func (b *Bench) book(arch string) (*describe.Book, error) {
	if name, _ := specs.Canonical(arch); slices.Contains(b.archs, name) {
		return b.open(name)
	}
	return nil, fmt.Errorf("this site has no spec for %q, only for %s", arch, strings.Join(b.archs, ", "))
}

// Call answers a Request, given as JSON.
func (b *Bench) Call(request, file []byte) Response {
	response, err := b.call(request, file)
	if err != nil {
		return Response{Error: err.Error()}
	}
	return response
}

func (b *Bench) call(request, file []byte) (Response, error) {
	if len(request) > MaxRequest || len(file) > MaxFile {
		return Response{}, fmt.Errorf("the workbench takes at most %d MiB of text and files of %d MiB", MaxRequest>>20, MaxFile>>20)
	}
	var r Request
	if err := json.Unmarshal(request, &r); err != nil {
		return Response{}, fmt.Errorf("the request is not understood: %w", err)
	}
	if lines := strings.Count(r.Text, "\n") + 1; lines > maxLines {
		return Response{}, fmt.Errorf("the text has %d lines, and the workbench takes at most %d", lines, maxLines)
	}
	switch r.Action {
	case "inspect":
		return b.inspect(r)
	case "locate":
		return b.locate(r)
	case "try":
		return b.try(r)
	case "contents":
		return b.contents(file)
	case "function":
		return b.function(r, file)
	}
	return Response{}, fmt.Errorf("there is no action %q", r.Action)
}

//go:embed *.html
var templateFiles embed.FS

var templates = template.Must(template.New("").Funcs(widget.Funcs()).ParseFS(templateFiles, "*.html"))

func render(name string, data any) (string, error) {
	var out strings.Builder
	err := templates.ExecuteTemplate(&out, name, data)
	return out.String(), err
}

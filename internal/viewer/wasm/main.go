//go:build js && wasm

// Command wasm is the workbench's codec for a static site. It runs in the worker of assets/worker.js, which gives it
// the site's architectures and fetches their specs.
package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"syscall/js"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/viewer/workbench"
	"github.com/sassatlas/sassatlas/isa"
	"github.com/sassatlas/sassatlas/sass"
)

var books sync.Map // *describe.Book by architecture

func open(arch string) (*describe.Book, error) {
	if book, ok := books.Load(arch); ok {
		return book.(*describe.Book), nil
	}
	text := js.Global().Call("fetchSpec", arch)
	if text.IsNull() {
		return nil, fmt.Errorf("the spec of %s could not be fetched", arch)
	}
	spec, err := isa.Parse(text.String())
	if err != nil {
		return nil, fmt.Errorf("the spec of %s: %w", arch, err)
	}
	book := describe.NewBook(sass.NewArch(spec))
	books.Store(arch, book)
	return book, nil
}

func main() {
	bench := workbench.New(strings.Fields(js.Global().Get("archs").String()), open)
	js.Global().Set("callCodec", js.FuncOf(func(_ js.Value, args []js.Value) any {
		file := make([]byte, args[1].Length())
		js.CopyBytesToGo(file, args[1])
		response, _ := json.Marshal(bench.Call([]byte(args[0].String()), file)) // it holds only strings and numbers
		return string(response)
	}))
	select {}
}

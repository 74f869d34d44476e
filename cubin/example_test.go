package cubin_test

import (
	"bytes"
	"fmt"
	"log"
	"os"

	"github.com/sassatlas/sassatlas/cubin"
)

func Example() {
	data, err := os.ReadFile("testdata/object.o")
	if err != nil {
		log.Fatal(err)
	}
	file, err := cubin.NewFile(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		log.Fatal(err)
	}
	var buf []byte
	for _, entry := range file.Entries {
		if reason := entry.SkipReason(); reason != "" {
			fmt.Println(entry.Name(), "skipped:", reason)
			continue
		}
		if buf, err = entry.Unpack(buf); err != nil {
			log.Fatal(err)
		}
		parsed, err := cubin.Parse(buf)
		if err != nil {
			log.Fatal(err)
		}
		for _, f := range parsed.Functions {
			fmt.Println(entry.Name(), f.Name)
		}
	}
	// Output:
	// 1.sm_75.cubin increment
	// 2.sm_90a.cubin increment
	// 1.sm_90a.ptx skipped: PTX is not machine code
	// 3.sm_100f.cubin increment
}

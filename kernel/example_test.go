package kernel_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/sassatlas/sassatlas/kernel"
)

// triangle stores the sum of the numbers from 1 to n. No line has a scheduling prefix.
const triangle = `.target sm_90
.kernel triangle
    .param ptr out
    .param u32 n
    ULDC.64 UR4, globalDescriptor
    LDC.64 R2, out
    LDC R4, n
    MOV R0, RZ
again:
    IADD3 R0, R0, R4, RZ
    IADD3 R4, R4, -1, RZ
    ISETP.GT.AND P0, PT, R4, RZ, PT
    @P0 BRA again
    STG.E desc[UR4][R2.64], R0
    EXIT`

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func Example() {
	ctx := context.Background()
	cubin := must(kernel.Build(triangle, kernel.Options{Schedule: true}))
	f := must(kernel.Load(ctx, cubin, kernel.Selection{}))[0]

	sum := make([]int32, 1)
	must(f.Run(ctx, kernel.Launch{Grid: [3]int{1}, Block: [3]int{1}}, sum, uint32(100)))
	fmt.Println(sum, len(must(f.Hazards())))
	// Output: [5050] 0
}

func ExampleFunction_Loops() {
	f := must(kernel.Parse(triangle, kernel.Options{}))[0]
	head := f.Blocks()[f.Loops()[0].Header].First
	inst, _ := f.Inst(head)
	fmt.Println(inst, "with", f.Live(head), "live")
	for _, d := range f.Producers(head) {
		writer, _ := f.Inst(d.Writer)
		fmt.Println(d.Register, "from", writer)
	}
	// Output:
	// IADD3 R0, R0, R4, RZ with [R0 R2 R3 R4 UR4 UR5] live
	// R4 from LDC R4, c[0x0][0x218]
	// R0 from MOV R0, RZ
	// R0 from IADD3 R0, R0, R4, RZ
	// R4 from IADD3 R4, R4, -0x1, RZ
}

func ExampleFunction_Hazards() {
	f := must(kernel.Parse("LDS R0, [RZ]\nFADD R1, R0, R0\nEXIT", kernel.Options{Arch: "sm_90"}))[0]
	for _, h := range must(f.Hazards()) {
		if h.Kind == "missing-wait" {
			fmt.Println("line", h.Line, "needs instruction", h.Cause)
		}
	}
	// Output: line 2 needs instruction 0
}

func ExamplePatch() {
	ctx := context.Background()
	cubin := must(kernel.Build(triangle, kernel.Options{Schedule: true}))
	listing := must(kernel.Listing(ctx, cubin, kernel.Selection{}))
	doubled := strings.Replace(listing, "`(.L_x_0) ;", "`(.L_x_0) ;\nIADD3 R0, R0, R0, RZ", 1)
	f := must(kernel.Load(ctx, must(kernel.Patch(ctx, cubin, doubled, kernel.Options{Schedule: true})), kernel.Selection{}))[0]

	sum := make([]int32, 1)
	must(f.Run(ctx, kernel.Launch{Grid: [3]int{1}, Block: [3]int{1}}, sum, uint32(100)))
	fmt.Println(sum)
	// Output: [10100]
}

func ExampleTextError() {
	_, err := kernel.Assemble("NOP\nMOV R0, R999", kernel.Options{Arch: "sm_90"})
	if bad, ok := errors.AsType[*kernel.TextError](err); ok {
		fmt.Println(bad.Problems[0].Line, bad.Problems[0].Column)
	}
	// Output: 2 9
}

func ExampleFault() {
	ctx := context.Background()
	f := must(kernel.Load(ctx, must(kernel.Build(triangle, kernel.Options{Schedule: true})), kernel.Selection{}))[0]
	_, err := f.Run(ctx, kernel.Launch{Grid: [3]int{1}, Block: [3]int{1}}, make([]int16, 1), uint32(3))
	if fault, ok := errors.AsType[*kernel.Fault](err); ok {
		fmt.Printf("%s at %#x\n", fault.Function, fault.Addr)
	}
	// Output: triangle at 0x80
}

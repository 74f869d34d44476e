package viewer_test

import (
	"testing"

	"github.com/sassatlas/sassatlas/internal/viewer"
)

func TestBrowserWorkbench(t *testing.T) { inBrowsers(t, testWorkbench) }

func TestBrowserStaticSite(t *testing.T) {
	wasm, err := viewer.BuildWasm(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if _, err := newSite(t, "sm_86", "sm_90").Export(t.Context(), dir, wasm); err != nil {
		t.Fatal(err)
	}
	base := staticHost(t, dir)
	t.Run("workbench", func(t *testing.T) { inBrowsersAt(t, base, testWorkbench) })
	t.Run("trial", func(t *testing.T) { inBrowsersAt(t, base, testTry) })
	t.Run("failed load", func(t *testing.T) { testCodecLoadsAgain(t, dir) })
	t.Run("addresses", func(t *testing.T) { inBrowsersAt(t, base, testStaticAddresses) })
}

func testWorkbench(t tab) {
	t.open("workbench.html#arch=sm_90")
	t.expect(`texts("#result")`, "*FFMA*")
	t.fill("#source", "FADD R1, R2, R3")
	t.expect(`texts("#word")`, "0x000fe200000000000000000302017221")

	t.click("#bit-72")
	t.expect(`$("#source").value`, "FADD R1, -R2, R3 ;")
	t.expect(`texts("#word") + $("#bit-72").ariaPressed`, "0x000fe200000001000000000302017221true")
	t.fill(`select[aria-label="rounding"]`, t.run(`[...$("select[aria-label=rounding]").options].find((o) => o.text === ".RZ").value`))
	t.expect(`texts("#result")`, "FADD.RZ R1, -R2, R3 ;")

	t.expect(`decodeURIComponent(location.hash)`, "*FADD.RZ*")
	t.reload()
	t.expect(`texts("#word")`, "0x000fe2000000c1000000000302017221")

	t.fill("#source", "FADD.FOO R1, R2, R3")
	t.expect(`texts(".problem p")`, "Column 5: *")
	t.fill("#source", "/*0000*/ LDC R1, c[0x0][0x28] ; /* 0x00000a00ff017b82 */\n/* 0x000fe20000000800 */\n"+
		"/*0010*/ S2R R0, SR_TID.X ; /* 0x0000000000007919 */\n/* 0x000e2e0000002100 */")
	t.expect(`texts("#word")`, "0x000e2e00000021000000000000007919")
	t.click("#line-1")
	t.expect(`texts("#result")`, "LDC R1, c[0x0][0x28] ;")

	t.upload("#file", "../../cubin/testdata/sm_90a.cubin")
	t.expect(`texts("#code")`, "*EXIT*")
	t.click("#code tbody tr:nth-child(2) a")
	t.expect(`$("#source").value`, "/*0010*/ [B*")
	t.click(`#code a[href*="LDC.html"]`)
	t.expect(`texts(".variant:target h2")`, "LDC *")

	t.fill("#search", "0x000e2e00000021000000000000007919")
	t.press(keyEnter)
	t.expectPage("sm_90/S2R.html#S2R_R_SR")
}

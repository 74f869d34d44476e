package viewer_test

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sassatlas/sassatlas/internal/viewer"
)

func TestBrowser(t *testing.T) {
	t.Parallel()
	browser := startBrowser(t)
	served := httptest.NewServer(newSite(t).Handler())
	defer served.Close()
	run := func(name string, test func(tab)) {
		t.Run(name, func(t *testing.T) { test(newTab(t, browser, served.URL+"/")) })
	}
	run("search", testSearch)
	run("highlighting", testHighlighting)
	run("filters", testFilters)
	run("switches", testSwitches)
	run("workbench", testWorkbench)
	run("comparison", testComparison)
	run("no script", testWithoutScript)
	run("layout and axe", testLooks)

	t.Run("static workbench", func(t *testing.T) {
		wasm, err := viewer.BuildWasm(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		dir := t.TempDir()
		if _, err := newSite(t, "sm_90").Export(t.Context(), dir, wasm); err != nil {
			t.Fatal(err)
		}
		static := httptest.NewServer(http.StripPrefix("/some/path/", http.FileServer(http.Dir(dir))))
		defer static.Close()
		testWorkbench(newTab(t, browser, static.URL+"/some/path/"))
	})
}

func testSearch(t tab) {
	t.open("sm_75/FADD.html")
	t.press("/")
	t.expect(`document.activeElement.id`, "search")
	t.fill("#search", "") // chromedp types a key's character even if the page has taken the key
	t.press("popc")
	t.expect(`texts("#results b")`, "POPC | UPOPC*")
	t.press(kb.ArrowDown + kb.Enter)
	t.expectPage("sm_75/UPOPC.html")

	t.press("k", chromedp.KeyModifiers(chromedp.ModifierCtrl))
	t.expect(`document.activeElement.id`, "search")
	for query, want := range map[string]string{
		"imad.wide.u32":                    "sm_75/IMAD.html#IMAD_R_P_*",
		"POPC_R_UR_I":                      "sm_75/POPC.html#POPC_R_UR_I",
		"FOOTPRINT_P_R_R_R_R_UR_SNOWFLAKE": "*/FOOTPRINT.html#FOOTPRINT_P_R_R_R_R_UR_D",
		"0xb09":                            "sm_75/POPC.html#POPC_R_I_I",
		"dot product":                      "sm_75/IDP.html",
		"dp4a":                             "sm_75/IDP.html#ptx",
		"hgmma":                            "sm_90/HGMMA.html",
	} {
		t.fill("#search", query)
		t.expect(`$("#result-0").href.slice(location.origin.length + 1)`, want)
	}
	t.fill("#search", "<img src=x>")
	t.expect(`texts("#results")`, "Nothing matches.")

	for pasted, want := range map[string]string{
		"/*0010*/ @!P1 POPC R3, c[0x0][0x160] ;": "sm_75/POPC.html#POPC_R_I_I",
		"0x000fe200000000000000000200017202":     "sm_75/MOV.html#MOV_R_R_I",
	} {
		t.fill("#search", pasted)
		t.press(kb.Enter)
		t.expectPage(want)
	}
}

func testHighlighting(t tab) {
	t.open("sm_75/IDP.html#IDP_R_R_R_R")
	const lit = `[".line .on", ".cells .on", "tr.on > th"].map((part) => texts("#IDP_R_R_R_R " + part).split(" | ")[0]).join()`
	t.click(`#IDP_R_R_R_R .cells [title^="Rc:"]`)
	t.expect(lit, "Rc,Rc,Rc")
	t.expect(`texts("section:not(#IDP_R_R_R_R) .on")`, "")

	t.run(`$("#IDP_R_R_R_R tbody tr").focus()`)
	t.expect(lit, "guard,guard,guard")
	t.press(kb.ArrowDown)
	t.expect(lit, "mode,mode,mode")

	t.click("#IDP_R_R_R_R a[data-table]")
	t.expect(`texts(".opened .prints")`, ".4A | .2A.LO | .2A.HI | rejected")
}

func testFilters(t tab) {
	t.open("sm_90/index.html")
	t.fill("[name=q]", "warpgroup float")
	t.click("[value=new]")
	t.expect(`texts("tr[data-row] a")`, "*HGMMA*")
	t.expectPage("sm_90/index.html?q=warpgroup+float&only=new")
	shown := t.run(`texts("tr[data-row] a").split(" | ").sort()`)
	t.click(`.tabs a[href*="a-z"]`)
	t.expectPage("sm_90/a-z.html?q=warpgroup+float&only=new")
	t.expect(`texts("tr[data-row] a").split(" | ").sort()`, shown)

	t.open("sm_100/index.html?only=unlisted&q=foot")
	t.expect(`texts("tr[data-row] a")`, "FOOTPRINT")
	t.click("[value=seen]")
	t.expect(`texts("output")`, "0 of *")

	t.open("sm_100/F2FP.html?q=tf32")
	t.expect(`[...new Set(texts(".variant h2").match(/F2FP\S+/g))]`, "F2FP.TF32.F32.PACK_B")
}

func testSwitches(t tab) {
	t.open("sm_75/POPC.html#POPC_R_UR")
	t.click(`.archs a[href*="sm_120"]`)
	t.expectPage("sm_120/POPC.html#POPC_R_UR")

	const background = `getComputedStyle(document.body).backgroundColor`
	before := t.run(background)
	t.click("#theme")
	t.open("index.html")
	if after := t.run(background); after == before {
		t.Errorf("the background is %s in both themes", after)
	}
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
	t.do(chromedp.Reload())
	t.expect(`texts("#word")`, "0x000fe2000000c1000000000302017221")

	t.fill("#source", "FADD.FOO R1, R2, R3")
	t.expect(`texts(".problem p")`, "Column 5: *")
	t.fill("#source", "/*0000*/ LDC R1, c[0x0][0x28] ; /* 0x00000a00ff017b82 */\n/* 0x000fe20000000800 */\n"+
		"/*0010*/ S2R R0, SR_TID.X ; /* 0x0000000000007919 */\n/* 0x000e2e0000002100 */")
	t.expect(`texts("#word")`, "0x000e2e00000021000000000000007919")
	t.click("#line-1")
	t.expect(`texts("#result")`, "LDC R1, c[0x0][0x28] ;")

	cubin, err := filepath.Abs("../../cubin/testdata/sm_90a.cubin")
	if err != nil {
		t.Fatal(err)
	}
	t.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{cubin}))
	t.expect(`texts("#code")`, "*EXIT*")
	t.click("#code tbody tr:nth-child(2) a")
	t.expect(`$("#source").value`, "/*0010*/ [B*")
	t.click(`#code a[href*="LDC.html"]`)
	t.expect(`texts(".variant:target h2")`, "LDC *")

	t.fill("#search", "0x000e2e00000021000000000000007919")
	t.press(kb.Enter)
	t.expectPage("sm_90/S2R.html#S2R_R_SR")
}

func testComparison(t tab) {
	t.open("compare/index.html?q=hgmma")
	t.expect(`[...document.querySelectorAll("tr[data-row=HGMMA] a")].map((a) => a.pathname)`, "/sm_90/HGMMA.html")
	t.fill("#pair label:nth-child(1) select", "sm_120")
	t.fill("#pair label:nth-child(2) select", "sm_75")
	t.click("#pair button")
	t.expectPage("compare/sm_75-sm_120.html")
	t.expect(`texts("#removed + p")`, "*ULDC*")
	t.expect(`texts("#added + p")`, "*LDCU*")
	t.expect(`texts("#POPC li")`, "*bits 32-37 → bits 32-39*")
	t.expect(`texts("#LDG li")`, "*.LTC256B*")

	t.click("#POPC button")
	t.expect(`texts(".opened .tag")`, "sm_75 | sm_120")
	t.click(`.opened .cells [title^="Rd:"]`)
	t.expect(`texts(".opened .cells .on")`, "Rd | Rd")
}

func testWithoutScript(t tab) {
	if _, err := chromedp.Call(t.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
		t.Fatal(err)
	}
	t.open("sm_75/IDP.html")
	t.expect(`texts("#search")`, "")
	t.expect(`texts(".variant h2").split(" | ").length`, "4")
	t.expect(`texts(".value-table")`, "*.2A.HI*")
	t.open("compare/index.html")
	t.click(`a[href="sm_75-sm_80.html"]`)
	t.expectPage("compare/sm_75-sm_80.html")
}

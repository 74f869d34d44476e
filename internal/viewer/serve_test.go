package viewer_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/viewer/workbench"
	"github.com/sassatlas/sassatlas/specs"
)

func ask(handler http.Handler, method, target, body string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, target, strings.NewReader(body)), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	handler.ServeHTTP(w, r)
	return w
}

func TestAnswers(t *testing.T) {
	handler := newSite(t, "sm_75", "sm_90").Handler()
	for _, c := range []struct {
		method, target, body string
		status               int
		want                 string // in the body, or where a redirect leads
	}{
		{"GET", "/", "", 200, "bit by bit"},
		{"GET", "/sm_75/POPC.html", "", 200, `5 variants on <a href="index.html">sm_75 (Turing)</a>`},
		{"GET", "/sm_75/", "", 200, "POPC.html"},
		{"GET", "/sm_90a/hgmma", "", 302, "/sm_90/HGMMA.html"},
		{"GET", "/SM75/IMAD.WIDE.html", "", 302, "/sm_75/IMAD.html"},
		{"GET", "/90", "", 302, "/sm_90/index.html"},
		{"GET", "/compare/sm_90-sm_75.html", "", 302, "/compare/sm_75-sm_90.html"},
		{"GET", "/sm_75/POPCC.html", "", 404, `href="/sm_75/POPC.html"`},
		{"GET", "/sm_75/HGMMA.html", "", 404, `href="/sm_90/HGMMA.html"`},
		{"GET", "/sm_74/POPC.html", "", 404, `href="/sm_75/POPC.html"`},
		{"GET", "/a/b/%3Cscript%3E", "", 404, ">/a/b/&lt;script&gt;</code>"},
		{"GET", "/" + strings.Repeat("long", 10000), "", 414, "too long"},
		{"POST", "/api/text", `{"action":"locate","arch":"sm_75","text":"POPC R1, UR4"}`, 200, "sm_75/POPC.html#POPC_R_UR"},
		{"POST", "/api/text", "{", 200, "not understood"},
		{"POST", "/api/text", strings.Repeat(" ", workbench.MaxRequest+1), 413, "at most 1 MiB"},
		{"PUT", "/index.html", "", 405, ""},
	} {
		w := ask(handler, c.method, c.target, c.body)
		if got := w.Header().Get("Location") + w.Body.String(); w.Code != c.status || !strings.Contains(got, c.want) {
			t.Errorf("%s %.60s: status %d, want %d with %q", c.method, c.target, w.Code, c.status, c.want)
		}
	}

	first := ask(handler, "GET", "/sm_75/POPC.html", "", "Accept-Encoding", "gzip")
	if first.Header().Get("Content-Encoding") != "gzip" {
		t.Error("the page is not compressed")
	}
	if again := ask(handler, "GET", "/sm_75/POPC.html", "", "If-None-Match", first.Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("a page that the client has gives status %d", again.Code)
	}
	if w := ask(handler, "POST", "/api/text", "{}", "Sec-Fetch-Site", "cross-site"); w.Code != http.StatusForbidden {
		t.Errorf("a request from another site gives status %d", w.Code)
	}
}

func TestAboutHasTheVerifiedFigures(t *testing.T) {
	page := ask(newSite(t, "sm_75").Handler(), "GET", "/guide/about.html", "").Body.String()
	for _, v := range specs.Verified() {
		if !strings.Contains(page, ">"+describe.Thousands(uint64(v.Equal))+"<") {
			t.Errorf("the page lacks %v", v)
		}
	}
	if own := ask(smallSite(t, "POPC").Handler(), "GET", "/guide/about.html", "").Body.String(); !strings.Contains(own, "No verification is recorded") {
		t.Error("a user's own spec is shown as verified")
	}
}

func TestHundredClientsAndShutdown(t *testing.T) {
	site := newSite(t, "sm_90")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ended := make(chan error)
	go func() { ended <- site.Serve(ctx, listener) }()
	base := "http://" + listener.Addr().String() + "/"
	check := func(want string) func(*http.Response, error) {
		return func(response *http.Response, err error) {
			if err != nil {
				t.Error(err)
				return
			}
			defer func() { _ = response.Body.Close() }()
			if body, err := io.ReadAll(response.Body); err != nil || response.StatusCode != http.StatusOK || !strings.Contains(string(body), want) {
				t.Errorf("%v: status %d, %v; want %q", response.Request.URL, response.StatusCode, err, want)
			}
		}
	}

	var clients sync.WaitGroup
	for i := range 100 {
		clients.Go(func() {
			client := http.Client{Transport: &http.Transport{}}
			defer client.CloseIdleConnections()
			mnemonic := []string{"FADD", "FMUL", "DADD", "DMUL"}[i%4]
			check(mnemonic + "_R_R_R")(client.Get(base + "sm_90/" + mnemonic + ".html"))
			request := `{"action":"inspect","arch":"sm_90","text":"` + mnemonic + ` R0, R2, R4"}`
			check(mnemonic + ".html")(client.Post(base+"api/text", "application/json", strings.NewReader(request)))
		})
	}
	clients.Wait()

	// The server has begun this request once it asks for the body, and must finish it after being told to stop.
	body, send := io.Pipe()
	request, _ := http.NewRequest("POST", base+"api/text", body)
	request.Header.Set("Expect", "100-continue")
	client := http.Client{Transport: &http.Transport{ExpectContinueTimeout: time.Minute}}
	clients.Go(func() { check("NOP.html")(client.Do(request)) })
	_, _ = io.WriteString(send, `{"action":"locate",`)
	stop()
	_, _ = io.WriteString(send, `"arch":"sm_90","text":"NOP"}`)
	_ = send.Close()
	clients.Wait()
	if err := <-ended; err != nil {
		t.Errorf("Serve ended with %v", err)
	}
}

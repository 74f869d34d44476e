package viewer

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/sassatlas/sassatlas/internal/reference/describe"
	"github.com/sassatlas/sassatlas/internal/viewer/workbench"
)

// The server's limits. docs/viewer.md states them.
const (
	maxHeaderBytes = 64 << 10
	maxUploads     = 2 // files being received at once
	headerTimeout  = 10 * time.Second
	requestTimeout = 60 * time.Second
	shutdownGrace  = 5 * time.Second
)

const contentPolicy = "default-src 'self'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'"

// Serve answers on the listener until ctx ends, and then lets requests in progress finish.
func (s *Site) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s.Handler(),
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       requestTimeout,
		WriteTimeout:      requestTimeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// Handler serves the site, with the workbench's codec under api/.
func (s *Site) Handler() http.Handler {
	var names []string
	for _, a := range s.archs {
		names = append(names, a.Name())
	}
	bench := workbench.New(names, func(name string) (*describe.Book, error) { return s.arch(name).Book, nil })
	uploads := make(chan struct{}, maxUploads)

	mux := http.NewServeMux()
	mux.HandleFunc("GET /", s.fileHandler())
	mux.HandleFunc("POST /api/text", func(w http.ResponseWriter, r *http.Request) {
		answer(w, r, workbench.MaxRequest, func(body []byte) workbench.Response { return bench.Call(body, nil) })
	})
	mux.HandleFunc("POST /api/file", func(w http.ResponseWriter, r *http.Request) {
		select {
		case uploads <- struct{}{}:
			defer func() { <-uploads }()
		case <-r.Context().Done():
			return
		}
		request := []byte(r.URL.Query().Get("request"))
		answer(w, r, workbench.MaxFile, func(body []byte) workbench.Response { return bench.Call(request, body) })
	})
	handler := gzhttp.GzipHandler(http.NewCrossOriginProtection().Handler(mux))
	if s.served.Binary == nil {
		return handler
	}
	bench.Serve(s.served.Binary, s.served.ReadSource)
	mux.Handle("GET /{$}", http.RedirectHandler(KernelPage, http.StatusFound))
	return localNamesOnly(handler)
}

func answer(w http.ResponseWriter, r *http.Request, limit int64, call func(body []byte) workbench.Response) {
	w.Header().Set("Content-Type", "application/json")
	var response workbench.Response
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		w.WriteHeader(http.StatusRequestEntityTooLarge)
		response.Error = fmt.Sprintf("the workbench takes at most %d MiB", limit>>20)
	case err != nil:
		w.WriteHeader(http.StatusBadRequest)
		response.Error = err.Error()
	default:
		response = call(body)
	}
	_ = json.NewEncoder(w).Encode(response) // only a client that has gone can fail it
}

// fileHandler makes each file when it is first asked for, and keeps it.
func (s *Site) fileHandler() http.HandlerFunc {
	made := map[string]func() ([]byte, error){}
	for name, file := range s.files {
		made[name] = sync.OnceValues(func() ([]byte, error) { return file(serverBackend) })
	}
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" || strings.HasSuffix(name, "/") {
			name += "index.html"
		}
		if made[name] == nil || name == notFoundFile {
			s.serveMissing(w, r)
			return
		}
		content, err := made[name]()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(content)))
		http.ServeContent(w, r, path.Base(name), time.Time{}, bytes.NewReader(content))
	}
}

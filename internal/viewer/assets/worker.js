// Runs the codec of internal/viewer/wasm away from the page's thread.
"use strict";
{
  globalThis.archs = new URLSearchParams(location.search).get("archs") ?? "";

  // Go calls this in the middle of a request, so it cannot wait for a promise.
  globalThis.fetchSpec = (arch) => {
    const request = new XMLHttpRequest();
    request.open("GET", `../downloads/${arch}.spec`, false);
    try {
      request.send();
    } catch {
      return null;
    }
    return request.status === 200 ? request.responseText : null;
  };

  const start = async () => {
    importScripts("wasm_exec.js");
    const go = new Go();
    const code = await (await fetch("codec.wasm")).arrayBuffer();
    const { instance } = await WebAssembly.instantiate(code, go.importObject);
    void go.run(instance);
  };
  // A failure reaches the page as the worker's error, and the requests that wait for the start end with the worker.
  const started = new Promise((resolve) => start().then(resolve, reportError));

  onmessage = async (event) => {
    const { request, file } = /** @type {{request: string, file?: Blob}} */ (event.data);
    try {
      await started;
      event.ports[0].postMessage(JSON.parse(callCodec(request, new Uint8Array(file ? await file.arrayBuffer() : []))));
    } catch (error) {
      event.ports[0].postMessage({ error: `the codec failed: ${error}` });
    }
  };
}

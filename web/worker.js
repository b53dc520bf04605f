// The solver's worker. Its first message is the module that the page compiled.

importScripts("../wasm_exec.js");

/**
 * Go starts within this call, and sets its own onmessage before it first
 * blocks. Later messages wait meanwhile in the browser's queue, so none is lost.
 * @param {MessageEvent<WebAssembly.Module>} event
 */
self.onmessage = ({ data: module }) => {
  self.onmessage = null;
  const go = new Go();
  go.run(new WebAssembly.Instance(module, go.importObject)).then(
    () => reportError(new Error("the solver has exited")),
    reportError,
  );
};

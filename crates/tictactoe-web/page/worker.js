// The worker, which follows the glue in a script of its own. It is sent the module, and then jobs.

self.addEventListener("message", ({ data }) => {
  if (typeof data === "string") self.postMessage(wasm_bindgen.think(data));
  else wasm_bindgen.initSync({ module: data });
});

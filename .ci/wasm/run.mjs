// Checks that the given wasm module imports nothing, and runs its `main`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const module = new WebAssembly.Module(readFileSync(process.argv[2]));
assert.deepEqual(WebAssembly.Module.imports(module), []);

const { main } = new WebAssembly.Instance(module).exports;
assert.ok(typeof main === "function");
assert.equal(main(), 0);
console.log("wasm: ok");

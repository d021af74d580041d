// The Web Worker in which the site's lobby runs. net/engine.js, in the page, is the other end.

/* global Go, lobby */

importScripts("wasm_exec.js");

/** @type {WebAssembly.Memory | undefined} */
let memory;

/** @returns {Promise<Response>} the WebAssembly, as it arrives and is unpacked */
async function download() {
  const response = await fetch("engine.bin");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      loaded += chunk.length;
      postMessage({ loaded });
      controller.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

async function run() {
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(download(), go.importObject);
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  await go.run(instance); // which says when it is ready, and ends only if it crashes
}

addEventListener("message", ({ data }) => {
  if (data.ping) postMessage({ memory: memory?.buffer.byteLength });
  else if (data.rest) lobby.rest();
  else if (data.cancel) lobby.cancel(data.cancel);
  else lobby.ask(data.id, data.name, data.body);
});

void run()
  .catch((error) => console.error(error))
  .then(() => postMessage({ ended: true }));

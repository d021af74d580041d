// What the site's scripts get from elsewhere.

/** From site.go, which puts it before sw.js. */
declare const version: { folder: string; integrity: Record<string, string> };

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** From cmd/worker. */
declare const lobby: {
  ask(id: number, name: string, body: string): void;
  cancel(id: number): void;
  rest(): void;
};

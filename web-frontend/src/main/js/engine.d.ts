// The boundary between the loader and the Java code: dev.moonbrew.web.Engine, PageHost and PageGame.

export interface Engine {
  install(luaRuntime: unknown): void;
  /** Maps the names in a zip or a dropped folder to game paths, null for clutter. JSON: `{paths}` or `{error}`. */
  layout(namesJson: string): string;
  open(host: PageHost): PageGame;
  /** Puts back the documentation that the bundler took out. WebAssembly keeps its own, and lacks this. */
  document?(texts: string[]): void;
  /** Takes in the code of an edition's second file. The whole engine lacks this. */
  link?(tools: unknown): void;
  /** Runs a plain Lua file and returns its exit status. */
  runScript(run: ScriptRun): number;
}

export interface ScriptRun {
  /** The script's name, then its arguments. */
  arguments: string[];
  tier: "compile" | "eager" | "interpret";
  explain: boolean;
  target: "js" | "wasm";
  read(path: string): Int8Array | null;
  write(bytes: Int8Array, toStderr: boolean): void;
  /** Called often while the script computes. */
  pulse?: () => void;
}

export interface PageHost {
  box: HTMLElement;
  canvas: HTMLCanvasElement;
  text: import("./text/loader.js").TextLoader;
  /** The start options that Java reads, as JSON. */
  options: string;
  loadAudio(path: string, done: (bytes: ArrayBuffer | null) => void): void;
  starting(): void;
  /** JSON of a `Container` of `twins.js`. */
  showWidgets(json: string): void;
  started(width: number, height: number, title: string): void;
  published(type: string, payloadJson: string): void;
  logged(level: string, text: string): void;
  problem(json: string): void;
  repeated(key: string, message: string): void;
  fullscreen(): void;
}

export interface PageGame {
  putFile(path: string, bytes: Int8Array): void;
  putAudio(path: string, seconds: number): void;
  removeFile(path: string): void;
  /** These two, like `putFile`, start the host's `text` fetching if they meet text that is not plain Latin. */
  expectSaves(): void;
  expectText(json: string): void;
  /** Does what needs no file yet, and returns the reply of a failure or "". */
  prepare(): string;
  /** Builds the world, and returns the reply of a failed start or "". */
  boot(): string;
  send(line: string, done: (reply: string) => void): void;
  listen(type: string, on: boolean): void;
  publish(type: string, payloadJson: string): void;
  act(json: string): void;
  setPaused(paused: boolean): void;
  tool(name: string, argumentJson: string): string;
  /** The tools that need no second file. Any other gives "". */
  plainTool(name: string, argumentJson: string): string;
  destroy(): void;
}

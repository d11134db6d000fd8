// Types for the global that moonbrew.js defines.

export type GameFiles = Record<string, Blob | Uint8Array | string>;

export interface StartOptions {
  /**
   * The address of an exported `game/` folder or of a zip, a zip itself, or the game's files by path. A function that
   * gives the files is asked again by each `reload` and `reset`.
   */
  game: string | URL | Blob | GameFiles | (() => GameFiles);
  /** Seeds `math.random`. By default a played game takes a random seed and a manual one takes its own default. */
  seed?: number | string;
  /** No frame loop and no input devices: the game advances only by `send`. */
  manual?: boolean;
  /** Like `manual`, and also silent, drawn only for `image` replies, with saves kept in memory. */
  headless?: boolean;
  /** With `headless`: runs nothing until the first `reset`, which can choose the scene and saves. */
  idle?: boolean;
  /** `"wasm"` needs `moonbrew.wasm` and `moonbrew-wasm.js` beside the script, and falls back to `"js"`. */
  target?: "js" | "wasm";
  /** Other addresses for those two files. */
  wasm?: { binary: string; runtime: string };
  /** Never compiles Lua, and so never calls `eval`. */
  interpret?: boolean;
  /** Stored saves to start from, as `saves()` gave them. Writes then stay in memory. */
  saves?: Record<string, string>;
  /** Keeps this game's saves apart from those of the site's other games, even if they have its `save_namespace`. */
  saveScope?: string;
  /** @deprecated Every game remembers its input. */
  record?: boolean;
  /** Takes the keyboard at once. By default a game takes it when it is clicked or tabbed to. */
  focus?: boolean;
  /** An on-screen pad and two buttons; `"auto"` shows them on touch screens only. */
  touchControls?: boolean | "auto";
  /** The child of the container to insert the game before. By default it goes last. */
  before?: Node;
  /** For the page of `moonbrew serve`: readies the inspector and the timeline. May change between versions. */
  devTools?: boolean;
  /** Receives the log in place of the console. */
  log?: (level: string, text: string) => void;
}

/** A request of the agent protocol. */
export interface Request {
  cmd: string;
  id?: string | number;
  [parameter: string]: unknown;
}

export interface ComponentState {
  key: string;
  type: string;
  properties: Record<string, boolean | number | string | null | (boolean | number | string)[]>;
}

export interface ActorState {
  uid: string;
  name: string;
  parent_uid: string;
  position?: { x: number; y: number; rotation: number };
  components?: ComponentState[];
}

export interface Reply {
  ok: boolean;
  frame: number;
  error?: string;
  code?: string;
  requires_reset?: boolean;
  scene?: string;
  running?: boolean;
  actors?: ActorState[];
  events?: { frame: number; type: string; payload: unknown }[];
  diagnostics?: { level: string; category: string; frame: number; message: string }[];
  [member: string]: unknown;
}

export interface Game {
  /** The box that holds the canvas and the overlays. */
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** The target in use, after any fallback. */
  readonly target: "js" | "wasm";
  readonly paused: boolean;
  /** Answers in the order asked. A request that fails resolves with `ok: false`. */
  send(request: Request): Promise<Reply>;
  /** The same with lines of JSON, which keeps 64-bit integers and `1.0` exact. */
  sendText(line: string): Promise<string>;
  /** Hears `Event.Publish`. Returns a function that stops listening. */
  on(type: string, listener: (payload: any) => void): () => void;
  off(type: string, listener: (payload: any) => void): void;
  /** Reaches `Event.Subscribe` at the start of the next tick. */
  publish(type: string, payload?: unknown): void;
  pause(): void;
  resume(): void;
  /** Enters or leaves fullscreen. Browsers allow it only during a click or a key press. */
  fullscreen(on?: boolean): Promise<void>;
  /** The stored saves. */
  saves(): Record<string, string>;
  /**
   * The play so far as the text of a replay file, with its seed and the saves that it began with. It holds the first
   * 216,000 ticks. Rejects once scripts have been reloaded.
   */
  replay(): Promise<string>;
  /** Fetches the files that changed and applies them to the running game, or else restarts it. */
  reload(): Promise<{ outcome: "unchanged" | "applied" | "restarted" | "failed"; message: string }>;
  /** For the inspector and the command line; may change between versions. */
  tool(name: string, argument?: unknown): any;
  /** Fetches what `send`, `replay` and `reload` need, as their first call does. Await it before calling `tool`. */
  loadTools(): Promise<void>;
  /** Ends the game and frees its elements, listeners, sound and GPU objects. */
  destroy(): void;
}

export interface MoonbrewApi {
  readonly version: string;
  /** The live games, oldest first. */
  readonly games: Game[];
  /** Rejects if the game cannot start, and shows why in the container. */
  start(container: string | Element, options: StartOptions): Promise<Game>;
}

declare global {
  var Moonbrew: MoonbrewApi;
}

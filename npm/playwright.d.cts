// Types for "moonbrew/playwright".
import type { Page, PlaywrightTestArgs, PlaywrightTestOptions, PlaywrightWorkerArgs, PlaywrightWorkerOptions, TestType } from "@playwright/test";
import type { ActorState, Reply, Request } from "moonbrew" with { "resolution-mode": "import" };

export { expect } from "@playwright/test";

export interface GameOptions {
  /** A game's folder or zip, or a folder that `moonbrew export` wrote, from the folder of Playwright's config. */
  game?: string;
  /** Seeds `math.random`. */
  seed?: number | string;
  /** Stored saves to start from, as `saves()` gave them. */
  saves?: Record<string, string>;
  target?: "js" | "wasm";
  /** Never compiles Lua to JavaScript. */
  interpret?: boolean;
}

export type Condition =
  | { event: string }
  | { actor_exists: string; value?: boolean }
  | { actor: string; component?: string; property: string; op: "==" | "!=" | "<" | "<=" | ">" | ">="; value: number | string | boolean };

/** Plays one game, tick by tick. A request that fails, as on a Lua error, rejects; only `send` never does. */
export interface GameDriver {
  readonly page: Page;
  /** Holds exactly these keys from the next tick on, by their SDL names. */
  hold(...keys: string[]): this;
  /** Lets go of all keys, buttons and actions. */
  release(): this;
  /** Presses and releases keys within the next tick. */
  tap(...keys: string[]): this;
  /** Clicks the widget with this label in the next tick. */
  click(label: string): this;
  /** Sets any input members of the protocol for the next tick, such as `mouse`, `actions`, `buttons` or `touches`. */
  input(members: Record<string, unknown>): this;
  step(ticks?: number): Promise<Reply>;
  /** Runs until one of the conditions holds, and rejects if none does within that many ticks. */
  runUntil(maxTicks: number, ...conditions: [Condition, ...Condition[]]): Promise<Reply>;
  /** Runs the `OnAgentCommand` handlers, and gives the first result that is not nil. */
  call(name: string, args?: Record<string, unknown>): Promise<unknown>;
  observe(view?: Record<string, unknown>): Promise<Reply>;
  /** The first actor of that name. Rejects if there is none. */
  actor(name: string): Promise<ActorState>;
  /** A property of the component with that key. Rejects if there is none. */
  get(actor: string, component: string, property: string): Promise<unknown>;
  set(actor: string, component: string, property: string, value: unknown): Promise<Reply>;
  /** The payloads of the events of that type that steps and calls have seen. */
  events(type: string): unknown[];
  /** What the game has printed, or logged at another level. */
  log(level?: "info" | "warning" | "error"): Promise<string[]>;
  /** A PNG at the game's resolution, for `toMatchSnapshot`. */
  screenshot(): Promise<Buffer>;
  saves(): Promise<Record<string, string>>;
  /** The play so far, as the text of a replay file. */
  replay(): Promise<string>;
  /** Sends any request of the protocol, and gives its reply whether or not it is `ok`. */
  send(request: Request): Promise<Reply>;
}

export interface Games {
  /** Starts a game at frame 0, in a page of its own. The options go over those of `test.use`. */
  start(options?: GameOptions): Promise<GameDriver>;
  /** Pauses and drives a game in a page of your own site, by its index in `Moonbrew.games`. */
  attach(page: Page, index?: number): Promise<GameDriver>;
}

export interface MoonbrewOptions {
  /** What `game` and `games.start` play. */
  moonbrew: GameOptions;
}

export interface MoonbrewFixtures {
  /** The game at frame 0, in the test's `page`. */
  game: GameDriver;
  games: Games;
}

export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & MoonbrewOptions & MoonbrewFixtures,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
>;

// Drives one game in a page through the agent protocol. playwright.d.cts describes it.

/** @import { JSHandle, Page } from "@playwright/test" */
/** @import { Game, Reply, Request } from "moonbrew" with { "resolution-mode": "import" } */
/** @import { Condition, GameDriver } from "./playwright.cjs" */
/** @typedef {JSHandle<{ game: Game, log: [string, string][] }>} Handle */

const MAX_STEP = 3600;
const MAX_RUN = 36000;

/** @implements {GameDriver} */
class Driver {
  #handle;
  /** The input that the next tick will get. @type {Record<string, unknown>} */
  #input = {};
  /** @type {NonNullable<Reply["events"]>} */
  #events = [];

  /** @param {Page} page @param {Handle} handle */
  constructor(page, handle) {
    this.page = page;
    this.#handle = handle;
  }

  /** @param {string[]} keys */
  hold(...keys) {
    return this.input({ keys });
  }

  release() {
    return this.input({ keys: [], buttons: [], actions: {} });
  }

  /** @param {string[]} taps */
  tap(...taps) {
    return this.input({ taps });
  }

  /** @param {string} click */
  click(click) {
    return this.input({ click });
  }

  /** @param {Record<string, unknown>} members */
  input(members) {
    Object.assign(this.#input, members);
    return this;
  }

  async step(ticks = 1) {
    for (; ticks > MAX_STEP; ticks -= MAX_STEP) await this.#tick({ cmd: "step", frames: MAX_STEP });
    return this.#tick({ cmd: "step", frames: ticks });
  }

  /** @param {number} maxTicks @param {Condition[]} until */
  async runUntil(maxTicks, ...until) {
    for (let left = maxTicks; ; left -= MAX_RUN) {
      const reply = await this.#tick({ cmd: "run_until", max_frames: Math.min(left, MAX_RUN), until });
      const { reason } = /** @type {{ reason: string }} */ (reply.run_until);
      if (reason === "condition") return reply;
      if (reason === "max_frames" && left > MAX_RUN) continue;
      throw new Error(`${JSON.stringify(until)} did not hold ${reason === "stopped" ? "before the game quit" : `within ${maxTicks} ticks`}`);
    }
  }

  /** @param {string} name */
  async call(name, args = {}) {
    const { call } = await this.#expectOk({ cmd: "call", name, args, events: true, select: { limit: 0 } });
    return /** @type {{ results: { value: unknown }[] }} */ (call).results.find(({ value }) => value !== null)?.value;
  }

  observe(view = {}) {
    return this.#expectOk({ ...view, cmd: "observe" });
  }

  /** @param {string} name */
  async actor(name) {
    const { actors, frame } = await this.observe({ select: { names: [name], limit: 1 } });
    if (!actors?.length) throw new Error(`there is no actor '${name}' at frame ${frame}`);
    return actors[0];
  }

  /** @param {string} actor @param {string} component @param {string} property */
  async get(actor, component, property) {
    const { components = [] } = await this.actor(actor);
    const found = components.find(({ key }) => key === component);
    if (!found) throw new Error(`'${actor}' has no component with the key '${component}'; it has ${components.map(({ key }) => key).join(", ")}`);
    if (!Object.hasOwn(found.properties, property)) {
      throw new Error(`'${component}' of '${actor}' has no '${property}'; it has ${Object.keys(found.properties).join(", ")}`);
    }
    return found.properties[property];
  }

  /** @param {string} actor @param {string} component @param {string} property @param {unknown} value */
  set(actor, component, property, value) {
    return this.#expectOk({ cmd: "set_property", actor, component, property, value });
  }

  /** @param {string} type */
  events(type) {
    return this.#events.filter((event) => event.type === type).map(({ payload }) => payload);
  }

  log(level = "info") {
    return this.#handle.evaluate(({ log }, wanted) => log.filter(([given]) => given === wanted).map(([, text]) => text), level);
  }

  async screenshot() {
    const { width, height } = await this.#handle.evaluate(({ game }) => game.tool("resolution"));
    const scale = Math.min(1, 1920 / width, 1080 / height);
    const { image } = await this.observe({ image: { width: Math.floor(width * scale), height: Math.floor(height * scale) }, select: { limit: 0 } });
    return Buffer.from(/** @type {{ data: string }} */ (image).data, "base64");
  }

  saves() {
    return this.#handle.evaluate(({ game }) => game.saves());
  }

  replay() {
    return this.#handle.evaluate(({ game }) => game.replay());
  }

  /** As text, which crosses Playwright much faster than objects do. @param {Request} request @returns {Promise<Reply>} */
  async send(request) {
    return JSON.parse(await this.#handle.evaluate(({ game }, line) => game.sendText(line), JSON.stringify(request)));
  }

  /** @param {Request} request */
  #tick(request) {
    const input = this.#input;
    this.#input = {};
    return this.#expectOk({ ...input, ...request, events: true });
  }

  /** @param {Request} request */
  async #expectOk(request) {
    const reply = await this.send(request);
    this.#events.push(...(reply.events ?? []));
    if (!reply.ok) throw new Error(`${request.cmd} failed at frame ${reply.frame}: ${reply.error}\n${reply.traceback ?? ""}`.trim());
    return reply;
  }
}

module.exports = { Driver };

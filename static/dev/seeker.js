// Gives the engine's timeline its time in slices, so that the page answers during a seek, and shows a long one's progress.
import { add } from "./elements.js";

/** @typedef {import("../../web-frontend/src/main/js/api").Game} Game */
/**
 * @typedef {object} Status
 * @property {number} tick
 * @property {number} length The ticks recorded.
 * @property {number} rate Ticks a second.
 * @property {boolean} running
 * @property {boolean} watching Whether the game is fed the recorded input.
 * @property {boolean} edited Whether the play so far ran, in part, on files that have since changed.
 * @property {boolean} full
 * @property {boolean} savesApart
 * @property {{ reached: number, target: number }} [seek]
 */

const SEEK_MILLIS = 30;
const PATIENCE_MILLIS = 250;
/** Between seeks, the engine gets a little time to prepare for the next. */
const IDLE_EVERY_MILLIS = 50;
const IDLE_MILLIS = { playing: 2, paused: 20 };

/** A message, unlike a timer, is not slowed in a hidden tab. */
const turn = () =>
  new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(null);
  });

export class Seeker {
  /** @param {Game} game @param {import("./notices.js").Notices} notices */
  constructor(game, notices) {
    this.game = game;
    this.notices = notices;
    /** @type {Status} */
    this.status = game.tool("timeline", {});
    this.onChange = () => {};
    /** @type {Promise<boolean> | null} */
    this.work = null;
    this.cancelled = false;
    /** Where a drag has got to while the last seek is still under way. @type {number | null} */
    this.next = null;
    this.panel = add(notices.element, "div", { id: "seeking", hidden: true });
    this.words = add(this.panel, "span");
    this.progress = add(this.panel, "progress", { ariaLabel: "Seeking" });
    add(this.panel, "button", { textContent: "Cancel", title: "Esc", onclick: () => this.cancel() });
    setInterval(() => this.idle(), IDLE_EVERY_MILLIS);
  }

  /** The tick that the game is at, or is on its way to. */
  get aim() {
    return this.next ?? this.status.seek?.target ?? this.status.tick;
  }

  /** @param {object} order @returns {boolean} Whether the engine took it. */
  order(order) {
    const reply = this.game.tool("timeline", order);
    if (reply.error === undefined) this.status = reply;
    else if (!("work" in order)) this.notices.warn(`The game cannot be played again: ${reply.error}`);
    return reply.error === undefined;
  }

  /**
   * Pauses the game, and takes it to a tick.
   * @param {number} tick
   * @param {boolean} afresh Plays from the start even to the present tick.
   * @returns {Promise<boolean>} False if the seek failed or was cancelled.
   */
  async seek(tick, afresh = false) {
    this.game.pause();
    this.next = null;
    const underWay = !afresh && this.status.seek?.target === tick;
    return (underWay || this.order({ seek: Math.max(0, tick), afresh })) && this.finish();
  }

  /** As `seek`, but lets the seek under way show its picture first. @param {number} tick */
  drag(tick) {
    if (this.work) this.next = tick;
    else this.seek(tick);
  }

  /** Opens another recording, at its end. @param {string} recording */
  async open(recording) {
    this.game.pause();
    return this.order({ open: recording }) && this.finish();
  }

  /** Lets the game run, on the recorded input or on the player's. @param {boolean} watch */
  async play(watch) {
    await this.work;
    this.order({ watch });
    this.game.resume();
    this.onChange();
  }

  cancel() {
    if (!this.work) return;
    this.cancelled = true;
    this.next = null;
    this.order({ cancel: true });
  }

  /** Carries out the seek that the engine has begun, if any. */
  finish() {
    this.cancelled = false;
    return (this.work ??= this.slices().finally(() => {
      this.work = null;
      this.panel.hidden = true;
      this.onChange();
    }));
  }

  async slices() {
    const began = performance.now();
    for (this.order({}); this.status.seek || this.next !== null; await turn()) {
      if (!this.status.seek) {
        this.order({ seek: this.next });
        this.next = null;
      }
      if (this.status.seek && !this.order({ work: SEEK_MILLIS })) return false;
      if (this.status.seek && performance.now() - began > PATIENCE_MILLIS) this.showProgress(this.status.seek);
      this.onChange();
    }
    return !this.cancelled;
  }

  /** @param {{ reached: number, target: number }} seek */
  showProgress({ reached, target }) {
    this.panel.hidden = false;
    this.words.textContent = `Playing again to tick ${target}`;
    this.progress.value = reached / Math.max(1, target);
  }

  idle() {
    if (this.work || document.hidden || !Moonbrew.games.includes(this.game)) return;
    this.order({ work: this.game.paused ? IDLE_MILLIS.paused : IDLE_MILLIS.playing });
    const { seek, watching, tick, length, running } = this.status;
    // A script on the page may have called `reload` itself.
    if (seek) this.finish();
    if (watching && (tick >= length || !running)) {
      this.game.pause();
      this.order({ watch: false });
    }
    this.onChange();
  }
}

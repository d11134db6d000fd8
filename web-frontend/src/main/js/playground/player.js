// The playground's side of the frame in which a game runs. The frame is sandboxed into an origin of its own, so that a
// game from a link can reach neither this page nor what the site has stored.

/** @import { FileMap } from "./project.js" */
/** @typedef {{ files: FileMap, restart: boolean, interpret: boolean }} Order */
/**
 * @typedef {object} FrameReport
 * @property {true} [ready] The frame can take an order.
 * @property {true} [begun] What was logged before no longer holds.
 * @property {[level: string, text: string][]} [log]
 * @property {string} [status]
 * @property {import("./completion.js").ScriptApi} [api]
 */

export class Player {
  /** @param {HTMLElement} parent @param {FileMap} files @param {boolean} interpret @param {(report: FrameReport) => void} hear */
  constructor(parent, files, interpret, hear) {
    this.files = files;
    this.interpret = interpret;
    this.frame = Object.assign(document.createElement("iframe"), { title: "The game", allow: "autoplay *; fullscreen *; gamepad *" });
    this.frame.sandbox.add("allow-scripts");
    this.frame.src = "playground-frame.html";
    this.listening = new AbortController();
    const listener = (/** @type {MessageEvent<FrameReport>} */ { source, data }) => {
      if (source !== this.frame.contentWindow) return;
      if (data.ready) this.run(true);
      hear(data);
    };
    addEventListener("message", listener, { signal: this.listening.signal });
    parent.replaceChildren(this.frame);
  }

  /** Hands over the files as they are now. @param {boolean} restart */
  run(restart) {
    /** @type {Order} */
    const order = { files: this.files, restart, interpret: this.interpret };
    this.frame.contentWindow?.postMessage(order, "*");
  }

  close() {
    this.listening.abort();
    this.frame.remove();
  }
}

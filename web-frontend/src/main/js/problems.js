// The errors over a game's picture. While the game plays on, they take one line, which opens.
import { add } from "./elements.js";

const MAX_PROBLEMS = 16;
const BUTTON = "border:0;background:none;color:inherit;font:inherit;padding:3px 10px;cursor:pointer;white-space:nowrap;";
const BLOCK = "margin:0 14px 8px;font:inherit;white-space:pre-wrap;overflow-wrap:anywhere;";

/**
 * @typedef {object} Problem
 * @property {string} title
 * @property {string} message
 * @property {string} [key] What its repeats have in common; by default the message.
 * @property {string} [source] The line at fault, with its neighbours.
 * @property {string} [traceback]
 * @property {boolean} [open] Whether to show all of it at once.
 * @property {boolean} [fatal] Whether the game has stopped.
 */

export class Problems {
  /** @param {HTMLElement} box @param {HTMLElement} canvas */
  constructor(box, canvas) {
    this.box = box;
    this.canvas = canvas;
    /** @type {Map<string, { title: string, count: number, heading: HTMLElement, text: HTMLElement }>} */
    this.known = new Map();
    /** @type {ReturnType<Problems["createPanel"]> | null} */
    this.panel = null;
  }

  /** @param {Problem} problem */
  show({ title, message, key = message, source, traceback, open, fatal }) {
    if (this.known.has(key) || (!fatal && this.known.size >= MAX_PROBLEMS)) return;
    const panel = (this.panel ??= this.createPanel());
    const heading = add(panel.body, "div", `${BLOCK}margin-bottom:0;font-weight:bold;color:#ff8f8f`, title);
    const text = add(panel.body, "pre", BLOCK, message);
    if (source) add(panel.body, "pre", `${BLOCK}padding:6px;background:#0008;color:#f5c96b`, source);
    if (traceback) add(panel.body, "pre", `${BLOCK}color:#aaa6c3`, traceback);
    this.known.set(key, { title, count: 1, heading, text });
    panel.keys.push(key);
    panel.line.textContent = `${title}: ${message}`;
    this.showCount();
    if (open || fatal) panel.setOpen(true);
    if (fatal) panel.element.style.cssText += "top:0;max-height:none";
  }

  /** Counts a problem that has happened again. One that was dismissed stays away. @param {string} key @param {string} message */
  repeat(key, message) {
    const problem = this.known.get(key);
    if (!problem || !this.panel?.keys.includes(key)) return;
    problem.heading.textContent = `${problem.title} \u00d7${++problem.count}`;
    // Left alone when it is the same, so that it can be selected and copied.
    if (problem.text.textContent !== message) problem.text.textContent = message;
    this.showCount();
  }

  showCount() {
    if (!this.panel) return;
    const { keys, count } = this.panel;
    const repeats = this.known.get(keys[keys.length - 1])?.count ?? 1;
    count.textContent = [repeats > 1 && `\u00d7${repeats}`, keys.length > 1 && `+${keys.length - 1} more`].filter(Boolean).join(" ");
  }

  createPanel() {
    const element = add(
      this.box,
      "div",
      "position:absolute;left:0;right:0;bottom:0;max-height:55%;display:flex;flex-direction:column;text-align:left;" +
        "background:#1c1226ee;color:#f3f0ff;font:13px/1.4 ui-monospace,Menlo,Consolas,monospace",
    );
    element.role = "alert";
    const bar = add(element, "div", "display:flex;align-items:center");
    const toggle = add(bar, "button", `${BUTTON}flex:1;min-width:0;display:flex;gap:8px;text-align:left;color:#ff8f8f`);
    const arrow = add(toggle, "span", "");
    const line = add(toggle, "span", "flex:1;min-width:0;overflow:hidden;text-overflow:ellipsis");
    const count = add(toggle, "span", "color:#f5c96b");
    const close = add(bar, "button", BUTTON, "\u00d7");
    const body = add(element, "div", "");
    // A screen reader would otherwise speak each repeat.
    count.ariaLive = body.ariaLive = "off";
    arrow.ariaHidden = "true";
    const setOpen = (/** @type {boolean} */ open) => {
      toggle.ariaExpanded = String(open);
      arrow.textContent = open ? "\u25be" : "\u25b8";
      line.style.opacity = open ? "0" : "";
      body.style.height = open ? "" : "0";
      body.style.overflow = open ? "auto" : "hidden";
    };
    setOpen(false);
    toggle.onclick = () => setOpen(toggle.ariaExpanded !== "true");
    close.ariaLabel = "Dismiss";
    close.onclick = () => {
      this.hide();
      this.canvas.focus({ preventScroll: true });
    };
    return { element, line, count, body, setOpen, keys: /** @type {string[]} */ ([]) };
  }

  hide() {
    this.panel?.element.remove();
    this.panel = null;
  }

  clear() {
    this.hide();
    this.known.clear();
  }
}

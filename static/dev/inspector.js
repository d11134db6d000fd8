// The panel beside a served game: its entities in any style, the chosen one's fields, outlines and times.
import { add, KeyedList, rove, setText } from "./elements.js";
import { Fields, SCRIPTS } from "./fields.js";
import { Outlines } from "./outlines.js";
import { showTimes } from "./times.js";

/** @typedef {{ id: string, label: string, detail: string, depth: number, active: boolean }} Listed */

const REFRESH_MILLIS = 250;
const MAX_LISTED = 300;
/** @type {Listed} */
const SCRIPTS_ROW = { id: SCRIPTS, label: "Scripts", detail: "globals, locals and params", depth: 0, active: true };

export class Inspector {
  /** @param {import("../../web-frontend/src/main/js/api").Game} game */
  constructor(game) {
    this.game = game;
    this.outlines = new Outlines(game);
    this.panel = add(document.body, "aside", { id: "inspector", ariaLabel: "Inspector" });
    const bar = add(this.panel, "div", { className: "bar" });
    this.search = add(bar, "input", { type: "search", placeholder: "Search", ariaLabel: "Search entities", oninput: () => this.refresh() });
    this.pick = add(bar, "button", { textContent: "Pick", title: "Then click in the game. So does Alt+click, or a click while paused" });
    this.pick.onclick = () => this.arm(this.pick.ariaPressed !== "true");
    const colliders = add(bar, "label");
    const showsAll = add(colliders, "input", { type: "checkbox" });
    showsAll.onchange = () => (this.outlines.showsAll = showsAll.checked);
    colliders.append("Colliders");
    this.status = add(this.panel, "p", { id: "status" });
    const list = add(this.panel, "div", { id: "actors", role: "group", ariaLabel: "Entities" });
    this.mendList = rove(list);
    /** @type {KeyedList<Listed, ReturnType<Inspector["createRow"]>>} */
    this.list = new KeyedList(list, ({ id }) => id, ({ id }) => this.createRow(id));
    this.search.onkeydown = (event) => {
      const first = list.querySelector("button");
      if (event.key !== "Enter" && event.key !== "ArrowDown") return;
      event.preventDefault();
      first?.focus();
      if (event.key === "Enter") first?.click();
    };
    this.details = add(this.panel, "div", { id: "properties" });
    add(this.details, "p", { textContent: "Choose an entity, or pick one in the game." });
    /** @type {Fields | null} */
    this.fields = null;
    const timing = add(this.panel, "details", { open: true });
    add(timing, "summary", { textContent: "Time" });
    const times = add(add(timing, "div", { tabIndex: 0, role: "group", ariaLabel: "Times" }), "table", { id: "times" });
    add(times, "caption", { textContent: "Shown while the game runs." });
    this.timers = [setInterval(() => this.refresh(), REFRESH_MILLIS), setInterval(() => showTimes(times, game), 4 * REFRESH_MILLIS)];
    this.listening = new AbortController();
    game.element.addEventListener("pointerdown", (event) => this.pickAt(event), { capture: true, signal: this.listening.signal });
    game.tool("profile", true);
    this.arm(false);
    this.refresh();
  }

  close() {
    this.timers.forEach(clearInterval);
    this.listening.abort();
    this.arm(false);
    this.game.tool("profile", false);
    this.outlines.close();
    this.panel.remove();
  }

  /** Whether the next click in the game picks. @param {boolean} on */
  arm(on) {
    this.pick.ariaPressed = String(on);
    this.game.element.classList.toggle("picking", on);
  }

  /** Another click at the same place takes what lies beneath. @param {PointerEvent} event */
  pickAt(event) {
    if (event.target !== this.game.canvas || !(this.pick.ariaPressed === "true" || event.altKey || this.game.paused)) return;
    event.stopPropagation();
    this.arm(false);
    const ids = this.outlines.under(event);
    if (ids.length === 0) return;
    this.select(ids[(ids.indexOf(this.outlines.selected) + 1) % ids.length]);
    this.list.rows.get(this.outlines.selected)?.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} id */
  select(id) {
    this.outlines.selected = id;
    this.fields = new Fields(this.details, this.game, id);
    this.refresh();
  }

  /** @param {string} id @returns {{ element: HTMLElement, label: HTMLElement, detail: HTMLElement }} */
  createRow(id) {
    const element = add(this.list.element, "button", { title: id, onclick: () => this.select(id) });
    return { element, label: add(element, "span"), detail: add(element, "small") };
  }

  refresh() {
    const query = this.search.value.trim();
    /** @type {{ rows: Listed[], matched: number, total: number, scene: string, error?: string }} */
    const { rows, matched, total, scene, error } = this.game.tool("entities", { query, limit: MAX_LISTED });
    if (error) return setText(this.status, error);
    const counted = `${query ? `${matched} of ` : ""}${total} ${total === 1 ? "entity" : "entities"}`;
    setText(this.status, [scene, counted, matched > rows.length && `first ${rows.length} shown`].filter(Boolean).join(" · "));
    this.list.show(SCRIPTS.startsWith(query.toLowerCase()) ? [...rows, SCRIPTS_ROW] : rows, ({ element, label, detail }, listed) => {
      setText(label, listed.label);
      setText(detail, listed.detail);
      element.style.paddingLeft = `${8 + Math.min(listed.depth, 12) * 14}px`;
      element.ariaCurrent = String(listed.id === this.outlines.selected);
      element.classList.toggle("inactive", !listed.active);
    });
    this.mendList();
    this.fields?.refresh();
  }
}

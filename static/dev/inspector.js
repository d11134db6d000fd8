// The panel beside a served game: actor tree, properties, pause and step, collider outlines and timings.
import { add } from "./elements.js";
import { Outlines } from "./outlines.js";
import { Properties } from "./properties.js";

/** @typedef {import("../../web-frontend/src/main/js/api").Game} Game */
/** @typedef {import("../../web-frontend/src/main/js/api").ActorState} ActorState */

const REFRESH_MILLIS = 250;
const MAX_ACTORS = 500;

export class Inspector {
  /** @param {Game} game @param {(text: string) => void} say @param {() => void} saveReplay */
  constructor(game, say, saveReplay) {
    this.game = game;
    this.say = say;
    this.selected = "";
    this.listed = "";
    this.panel = add(document.body, "aside", { id: "inspector" });
    const bar = add(this.panel, "div", { className: "bar" });
    this.pause = add(bar, "button", { onclick: () => this.setPaused(!game.paused) });
    add(bar, "button", { textContent: "Step", onclick: () => this.step() });
    add(bar, "button", { textContent: "Restart", onclick: () => this.send('{"cmd":"reset","select":{"limit":0}}') });
    add(bar, "button", { textContent: "Save replay", title: "F8", onclick: saveReplay });
    this.outlines = new Outlines(game);
    const colliders = add(bar, "label");
    add(colliders, "input", { type: "checkbox", onchange: () => this.outlines.toggle() });
    colliders.append(" Colliders");
    this.status = add(this.panel, "p", { id: "status" });
    add(this.panel, "h2", { textContent: "Actors" });
    this.tree = add(this.panel, "div", { id: "actors" });
    add(this.panel, "h2", { textContent: "Properties" });
    this.properties = new Properties(add(this.panel, "div", { id: "properties" }), (line) => this.send(line));
    add(this.panel, "h2", { textContent: "Time, ms a tick" });
    this.times = add(this.panel, "table", { id: "times" });
    this.timer = setInterval(() => this.refresh(), REFRESH_MILLIS);
    this.timesTimer = setInterval(() => this.showTimes(), 4 * REFRESH_MILLIS);
    game.tool("profile", true);
    this.refresh();
  }

  close() {
    clearInterval(this.timer);
    clearInterval(this.timesTimer);
    this.game.tool("profile", false);
    this.game.resume();
    this.outlines.close();
    this.panel.remove();
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (paused) this.game.pause();
    else this.game.resume();
    if (!paused) this.game.canvas.focus();
    this.refresh();
  }

  step() {
    this.game.pause();
    this.send('{"cmd":"step","select":{"limit":0}}');
  }

  /** @param {string} line */
  async send(line) {
    const reply = JSON.parse(await this.game.sendText(line));
    if (!reply.ok) this.say(reply.error);
    this.refresh();
  }

  refresh() {
    this.pause.textContent = this.game.paused ? "Resume" : "Pause";
    const now = this.game.tool("glance", { select: { limit: MAX_ACTORS, components: false } });
    if (!now.ok) return void (this.status.textContent = now.error);
    const more = now.actors_matched > MAX_ACTORS ? ` (first ${MAX_ACTORS} shown)` : "";
    this.status.textContent = `Frame ${now.frame} · ${now.scene} · ${now.actors_matched} actors${more}`;
    this.showTree(now.actors);
    const chosen = this.game.tool("glance", { select: { uids: [this.selected] } });
    this.properties.show(chosen.actors?.[0], chosen.entities?.[0]);
  }

  /** Rebuilds the tree only when it has changed, so that a click is not lost. @param {ActorState[]} actors */
  showTree(actors) {
    const listed = JSON.stringify([this.selected, actors.map(({ uid, name, parent_uid }) => [uid, name, parent_uid])]);
    if (listed === this.listed) return;
    this.listed = listed;
    this.tree.replaceChildren();
    const shown = new Set(actors.map(({ uid }) => uid));
    const branch = (/** @type {ActorState[]} */ siblings, /** @type {number} */ depth) => {
      for (const { uid, name } of siblings) {
        const row = add(this.tree, "button", { textContent: name || "(no name)", ariaCurrent: String(uid === this.selected) });
        row.style.paddingLeft = `${8 + depth * 14}px`;
        add(row, "small", { textContent: ` ${uid}` });
        row.onclick = () => {
          this.selected = uid;
          this.refresh();
        };
        branch(actors.filter((actor) => actor.parent_uid === uid), depth + 1);
      }
    };
    branch(actors.filter((actor) => !shown.has(actor.parent_uid)), 0);
  }

  showTimes() {
    /** @type {{ ticks: number, phases: Record<string, number>, scripts: Record<string, number> }} */
    const { ticks, phases, scripts } = this.game.tool("profile", true);
    if (ticks === 0) return;
    this.times.replaceChildren();
    for (const [heading, totals] of Object.entries({ Phase: phases, Script: scripts })) {
      add(add(this.times, "tr"), "th", { textContent: heading, colSpan: 2 });
      for (const [name, millis] of Object.entries(totals).sort((a, b) => b[1] - a[1])) {
        const row = add(this.times, "tr");
        add(row, "td", { textContent: name });
        add(row, "td", { textContent: (millis / ticks).toFixed(3) });
      }
    }
  }
}

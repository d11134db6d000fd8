// The bar under a served game: the recorded play with its marks, and the buttons that move through it.
import { add, KeyedList, rove, setText } from "./elements.js";

/** @typedef {{ tick: number, kind: "error" | "scene" | "trace", text: string, count: number }} Mark */

const MARKS_EVERY_MILLIS = 300;
/** Marks of one kind that would lie on top of each other show as the first of them. */
const MARK_PIXELS = 6;
const KIND_NAMES = { error: "Error", scene: "Scene", trace: "Trace" };

/** @param {number} tick @param {number} rate */
function clock(tick, rate) {
  const tenths = Math.floor((tick * 10) / rate);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

export class Timeline {
  /** @param {import("./seeker.js").Seeker} seeker @param {() => void} keep Saves the play as a test. */
  constructor(seeker, keep) {
    this.seeker = seeker;
    this.game = seeker.game;
    this.element = add(document.body, "section", { id: "timeline", ariaLabel: "Timeline" });
    const bar = add(this.element, "div", { className: "bar" });
    /** @param {string} textContent @param {string} title @param {() => unknown} onclick */
    const button = (textContent, title, onclick) => add(bar, "button", { textContent, title, onclick });
    this.pause = button("Pause", "F4. Playing on replaces the recorded ticks that lie ahead", () => this.togglePause());
    this.pause.id = "pause";
    button("Back", "One tick back", () => seeker.seek(seeker.aim - 1));
    button("Step", "One tick on", () => this.step());
    this.watch = button("Watch", "Plays the recorded input from here", () => this.toggleWatch());
    this.again = button("Run again", "F9. Plays the same input to the same tick, on the files as they are now", () => this.runAgain());
    button("Restart", "Begins a new play", () => this.restart());
    button("Keep as test", "F8. Saves the play up to this tick as a replay", keep);
    this.time = add(bar, "span", { id: "time" });
    const track = add(this.element, "div", { id: "track" });
    this.slider = add(track, "input", { type: "range", min: "0", step: "1", ariaLabel: "Tick" });
    this.dragging = false;
    this.listenToSlider();
    const marks = add(track, "div", { id: "marks", role: "toolbar", ariaLabel: "Marks" });
    this.mendMarks = rove(marks);
    /** @type {KeyedList<Mark, { element: HTMLElement }>} */
    this.marks = new KeyedList(marks, (mark) => `${mark.kind} ${mark.tick}`, (mark) => this.createMark(mark));
    this.marksShownAt = -Infinity;
    this.hint = add(this.element, "p", { id: "hint" });
    /** The mark under the mouse or the focus, in words. */
    this.pointed = "";
    seeker.onChange = () => this.refresh();
    this.refresh();
  }

  close() {
    this.seeker.onChange = () => {};
    this.element.remove();
  }

  listenToSlider() {
    const { slider, seeker } = this;
    slider.onpointerdown = () => {
      this.game.pause();
      this.dragging = true;
    };
    slider.onpointerup = slider.onpointercancel = () => (this.dragging = false);
    slider.oninput = () => seeker.drag(slider.valueAsNumber);
    slider.onchange = () => seeker.seek(slider.valueAsNumber);
    slider.onkeydown = (event) => {
      const seconds = { PageUp: 1, PageDown: -1 }[event.key];
      if (seconds) seeker.seek(seeker.aim + seconds * seeker.status.rate);
      else if (event.key === " ") this.toggleWatch();
      else return;
      event.preventDefault();
    };
  }

  togglePause() {
    if (this.game.paused || this.seeker.status.watching) {
      this.seeker.play(false);
      this.game.canvas.focus();
    } else {
      this.game.pause();
    }
    this.refresh();
  }

  async toggleWatch() {
    const { seeker } = this;
    if (seeker.status.watching) await seeker.seek(seeker.status.tick);
    else if ((seeker.aim < seeker.status.length && seeker.status.running) || (await seeker.seek(0))) await seeker.play(true);
  }

  async step() {
    const { seeker } = this;
    this.game.pause();
    seeker.order({});
    if (seeker.aim < seeker.status.length) await seeker.seek(seeker.aim + 1);
    else if (!seeker.work) await this.game.send({ cmd: "step", select: { limit: 0 } });
  }

  runAgain() {
    this.seeker.order({});
    return this.seeker.seek(this.seeker.aim, true);
  }

  async restart() {
    this.seeker.cancel();
    const reply = await this.game.send({ cmd: "reset", select: { limit: 0 } });
    if (!reply.ok) this.seeker.notices.warn(String(reply.error));
    this.game.resume();
    this.game.canvas.focus();
  }

  refresh() {
    const { length, rate, watching, edited } = this.seeker.status;
    const tick = this.seeker.aim;
    setText(this.pause, this.game.paused || watching ? "Play on" : "Pause");
    this.watch.ariaPressed = String(watching);
    this.again.classList.toggle("due", edited);
    setText(this.time, `${clock(tick, rate)} · tick ${tick} of ${length}`);
    this.slider.max = String(length);
    if (!this.dragging) this.slider.valueAsNumber = tick;
    setText(this.hint, this.pointed || this.advice());
    if (performance.now() - this.marksShownAt > MARKS_EVERY_MILLIS) this.showMarks();
  }

  advice() {
    const { edited, full, savesApart } = this.seeker.status;
    if (full) return "The recording is full, and ends here. Restart to record again.";
    if (edited) return "Files have changed. Run again to see the same input play out on them.";
    return savesApart ? "This play's saves are kept apart from the real ones until you restart." : "";
  }

  showMarks() {
    this.marksShownAt = performance.now();
    const all = this.game.tool("marks");
    const length = Math.max(1, this.seeker.status.length);
    const apart = (length * MARK_PIXELS) / Math.max(1, this.marks.element.clientWidth);
    /** @type {Record<string, Mark>} */
    const last = {};
    const shown = /** @type {Mark[]} */ (Array.isArray(all) ? all : []).filter((mark) => {
      const before = last[mark.kind];
      if (!before || mark.tick - before.tick >= apart) return (last[mark.kind] = mark);
      if (before.text === mark.text) before.count += mark.count;
      else if (!before.text.includes(mark.text) && before.text.length < 200) before.text += `, ${mark.text}`;
      return false;
    });
    this.marks.show(shown, ({ element }, { tick, kind, text, count }) => {
      element.style.left = `${(100 * tick) / length}%`;
      element.title = element.ariaLabel = `${KIND_NAMES[kind]} at tick ${tick}: ${text}${count > 1 ? ` (×${count})` : ""}`;
    });
    this.mendMarks();
    if (!this.marks.element.querySelector(":hover, :focus")) this.pointed = "";
  }

  /** @param {Mark} mark @returns {{ element: HTMLElement }} */
  createMark({ kind, tick }) {
    const element = add(this.marks.element, "button", { className: kind, onclick: () => this.seeker.seek(tick) });
    element.onpointerenter = element.onfocus = () => (this.pointed = element.title);
    return { element };
  }
}

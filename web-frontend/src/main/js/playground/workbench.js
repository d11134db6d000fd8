// One open game: its list of files, the editor, the running game and its log.
import { Editor } from "./editor.js";
import { Player } from "./player.js";
import { bytesOf, textOf } from "./project.js";

/** @import { Project } from "./project.js" */

/** Milliseconds of quiet after a keystroke, before the game gets the change. */
const PAUSE = 500;
const MAX_LINES = 300;
/** The place that a message names, as in `lib/a.lua:12:` or `main.scene:3:14:`. */
const PLACE = /([^\s:][^:\n]*\.\w+):(\d+):/g;

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export class Workbench {
  /** @param {(paths: string[]) => void} onChange @param {boolean} interpret */
  constructor(onChange, interpret) {
    this.onChange = onChange;
    this.interpret = interpret;
    /** @type {Project} */
    this.project = { title: "", base: "", files: new Map() };
    /** @type {Player | undefined} */
    this.player = undefined;
    /** @type {import("./editor.js").Problem[]} */
    this.problems = [];
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.timer = undefined;
    this.editor = new Editor(byId("editor"), (path, text) => {
      this.project.files.set(path, bytesOf(text));
      this.changed([path]);
    });
    // The list is one stop for the Tab key, and the arrows move within it.
    const list = /** @type {HTMLSelectElement} */ (byId("files"));
    list.onchange = () => this.show(list.value);
    list.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.editor.view.focus();
    };
  }

  /** @param {Project} project */
  open(project) {
    clearTimeout(this.timer);
    this.project = project;
    this.problems = [];
    this.editor.forget();
    this.player?.close();
    byId("status").textContent = "Starting…";
    this.player = new Player(byId("stage"), project.files, this.interpret, (report) => this.hear(report));
    this.list(project.show);
  }

  /** Adds, replaces or, with null, deletes files. @param {[string, Uint8Array | null][]} changes */
  put(changes) {
    for (const [path, bytes] of changes) {
      if (bytes) this.project.files.set(path, bytes);
      else this.project.files.delete(path);
    }
    const paths = changes.map(([path]) => path);
    this.editor.forget(paths);
    this.list(paths[0]);
    this.changed(paths);
  }

  restart() {
    clearTimeout(this.timer);
    this.player?.run(true);
  }

  /** @param {string[]} paths */
  changed(paths) {
    this.onChange(paths);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.player?.run(false), PAUSE);
  }

  /** @param {string | undefined} wanted */
  list(wanted) {
    const paths = [...this.project.files.keys()].sort();
    /** @type {Map<string, HTMLElement>} */
    const groups = new Map([["", byId("files")]]);
    byId("files").replaceChildren();
    for (const path of [...paths.filter((one) => !one.includes("/")), ...paths.filter((one) => one.includes("/"))]) {
      const folder = path.slice(0, path.lastIndexOf("/") + 1);
      if (!groups.has(folder)) groups.set(folder, byId("files").appendChild(element("optgroup", { label: folder })));
      groups.get(folder)?.append(element("option", { value: path, title: path, text: path.slice(folder.length) }));
    }
    const first = [wanted ?? "", "main.lua", "component_types/Hero.lua", "component_types/Moth.lua"].find((path) => paths.includes(path));
    this.show(first ?? paths.find((path) => path.endsWith(".lua")) ?? paths[0] ?? "");
  }

  /** @param {string} path */
  show(path) {
    this.project.show = path;
    /** @type {HTMLSelectElement} */ (byId("files")).value = path;
    const bytes = this.project.files.get(path);
    const text = bytes ? textOf(bytes) : null;
    byId("editor").hidden = text === null;
    byId("preview").hidden = text !== null;
    if (text === null) return this.preview(path, bytes);
    this.editor.show(path, text);
    this.editor.mark(this.problems);
  }

  /** @param {string} path @param {Uint8Array | undefined} bytes */
  preview(path, bytes) {
    const caption = element("p", { textContent: bytes ? `${path}, ${bytes.length.toLocaleString("en")} bytes` : "There are no files." });
    byId("preview").replaceChildren(caption);
    const tag = /\.(png|jpe?g|gif|webp|bmp)$/i.test(path) ? "img" : /\.(wav|ogg|mp3)$/i.test(path) ? "audio" : null;
    if (!tag || !bytes) return;
    const shown = tag === "img" ? element(tag, { alt: path }) : element(tag, { controls: true });
    // Not a blob's address, which would show a stranger's file in this page's origin if it were opened in a tab.
    const reader = new FileReader();
    reader.onload = () => (shown.src = String(reader.result));
    reader.readAsDataURL(new Blob([bytes.slice()]));
    caption.before(shown);
  }

  /** @param {import("./player.js").FrameReport} report */
  hear({ api, begun, log, status }) {
    if (api) this.editor.api = api;
    if (status) byId("status").textContent = status;
    const before = this.problems;
    if (begun) {
      this.problems = [];
      byId("log").replaceChildren();
    }
    for (const [level, text] of log ?? []) this.log(level, String(text));
    if (this.problems !== before) this.editor.mark(this.problems);
  }

  /** @param {string} level @param {string} text */
  log(level, text) {
    const severity = level === "error" ? "error" : "warning";
    const message = level === "info" ? text : text.split("\nstack traceback")[0];
    const place = level === "info" ? undefined : [...message.matchAll(PLACE)].find(([, path]) => this.project.files.has(path));
    const row = element(place ? "button" : "div", { className: level === "info" ? "" : severity, textContent: message, title: text });
    if (place) {
      const [, path, line] = place;
      if (this.problems.some((known) => known.path === path && known.line === Number(line))) return;
      this.problems = [...this.problems, { path, line: Number(line), message, severity }];
      row.onclick = () => {
        this.show(path);
        this.editor.goTo(Number(line));
      };
    }
    const list = byId("log");
    list.append(row);
    // Printed lines give way before errors do.
    if (list.children.length > MAX_LINES) (list.querySelector("div") ?? list.children[0]).remove();
    list.scrollTop = list.scrollHeight;
  }
}

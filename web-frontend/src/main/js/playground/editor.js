// CodeMirror, with a state for each file, so that each keeps its cursor, scroll and undo history.
import { indentWithTab } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { StreamLanguage } from "@codemirror/language";
import { shader } from "@codemirror/legacy-modes/mode/clike";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { complete } from "./completion.js";

/** @typedef {{ path: string, line: number, message: string, severity: "error" | "warning" }} Problem */

const LUA = StreamLanguage.define(lua);
const LOOK = EditorView.theme({ "&": { height: "100%", fontSize: "13px" } });

export class Editor {
  /** @param {HTMLElement} parent @param {(path: string, text: string) => void} onChange */
  constructor(parent, onChange) {
    this.view = new EditorView({ parent });
    this.onChange = onChange;
    /** @type {Map<string, EditorState>} */
    this.states = new Map();
    /** @type {Map<string, ReturnType<EditorView["scrollSnapshot"]>>} */
    this.scrolls = new Map();
    this.path = "";
    /** @type {import("./completion.js").ScriptApi} */
    this.api = { modules: [], classes: [] };
  }

  /** For when files have changed behind its back. @param {string[]} paths */
  forget(paths = [...this.states.keys()]) {
    for (const path of paths) for (const kept of [this.states, this.scrolls]) kept.delete(path);
  }

  /** @param {string} path @param {string} text */
  show(path, text) {
    if (this.states.has(this.path)) this.scrolls.set(this.path, this.view.scrollSnapshot());
    this.path = path;
    this.view.setState(this.states.get(path) ?? this.newState(path, text));
    this.view.scrollDOM.scrollTo(0, 0);
    this.view.dispatch({ effects: this.scrolls.get(path) });
  }

  /** @param {string} path @param {string} text */
  newState(path, text) {
    const listener = EditorView.updateListener.of(({ state, docChanged }) => {
      this.states.set(path, state);
      if (docChanged) this.onChange(path, state.doc.toString());
    });
    const name = EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" });
    const extensions = [basicSetup, keymap.of([indentWithTab]), lintGutter(), oneDark, LOOK, EditorView.lineWrapping, name, listener];
    return EditorState.create({ doc: text, extensions: [extensions, this.language(path, text)] });
  }

  /** @param {string} path @param {string} text @returns {import("@codemirror/state").Extension} */
  language(path, text) {
    if (path.endsWith(".frag")) return StreamLanguage.define(shader);
    if (!path.endsWith(".lua")) return /^\s*[{[]/.test(text) ? json() : [];
    /** @type {import("@codemirror/autocomplete").CompletionSource} */
    const autocomplete = (context) => complete(this.api, context);
    return [LUA, LUA.data.of({ autocomplete })];
  }

  /** @param {number} number */
  line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(doc.lines, number)));
  }

  /** @param {Problem[]} problems Of all files. */
  mark(problems) {
    const own = problems.filter(({ path }) => path === this.path);
    const marks = own.map(({ line, message, severity }) => ({ from: this.line(line).from, to: this.line(line).to, message, severity }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  /** @param {number} line */
  goTo(line) {
    this.view.dispatch({ selection: { anchor: this.line(line).from }, scrollIntoView: true });
    this.view.focus();
  }
}

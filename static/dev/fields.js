// The chosen entity's fields as a tree. An edit is a `set_value` request, so it is recorded with the play.
import { add, KeyedList, setText } from "./elements.js";
import { display, toJson } from "./values.js";

/** @typedef {import("../../web-frontend/src/main/js/api").Game} Game */
/** @typedef {{ name: string, type: string, text: string, writable?: boolean, rows?: Field[], count?: number }} Field */
/** @typedef {{ limit: number, branches: Record<string, Opened> }} Opened Which branches show, and how many rows of each. */
/** @typedef {{ element: HTMLElement, show(field: Field): void }} Row */

export const SCRIPTS = "scripts";
const PAGE = 100;
/** An entity's other branches are open from the start. */
const MINOR = ["rotation", "scale", "hitbox"];

/** @returns {Opened} */
const opened = () => ({ limit: PAGE, branches: Object.create(null) });

export class Fields {
  /** @param {HTMLElement} element @param {Game} game @param {string} id */
  constructor(element, game, id) {
    this.game = game;
    this.id = id;
    this.open = opened();
    this.stale = false;
    element.replaceChildren();
    this.title = add(element, "h2");
    this.top = this.createList(element, [], this.open);
    this.refresh();
  }

  refresh() {
    this.stale = false;
    /** @type {Field & { label?: string } | null} */
    const subject = this.game.tool("fields", { id: this.id, open: this.open });
    setText(this.title, subject?.label ?? "Not in the world at this tick");
    this.top(subject?.rows ?? [], subject?.count ?? 0);
    if (this.stale) this.refresh();
  }

  /** @param {HTMLElement} parent @param {string[]} path @param {Opened} open */
  createList(parent, path, open) {
    // A number that turns from whole to float keeps its row, and with it what is being typed.
    const keyOf = (/** @type {Field} */ field) => `${field.type.replace("integer", "float")} ${field.name}`;
    const rows = add(parent, "div");
    /** @type {KeyedList<Field, Row>} */
    const list = new KeyedList(rows, keyOf, (field) =>
      field.type === "branch" ? this.createBranch(rows, [...path, field.name], open) : this.createValue(rows, [...path, field.name], field),
    );
    const more = add(parent, "button", { className: "more" });
    more.onclick = () => {
      open.limit += PAGE;
      this.refresh();
    };
    return (/** @type {Field[]} */ fields, /** @type {number} */ count) => {
      list.show(fields, (row, field) => row.show(field));
      more.hidden = count <= fields.length;
      setText(more, `Show more (${count - fields.length} left)`);
    };
  }

  /** @param {HTMLElement} parent @param {string[]} path @param {Opened} outer @returns {Row} */
  createBranch(parent, path, outer) {
    const name = path[path.length - 1];
    const open = outer.branches[name] ?? opened();
    if (path.length === 1 && this.id !== SCRIPTS && !MINOR.includes(name) && !outer.branches[name]) {
      outer.branches[name] = open;
      this.stale = true;
    }
    const element = add(parent, "div", { className: "branch" });
    const toggle = add(element, "button", { textContent: name, title: path.join(".") });
    const note = add(toggle, "small");
    toggle.onclick = () => {
      if (outer.branches[name]) delete outer.branches[name];
      else outer.branches[name] = open;
      this.refresh();
    };
    const showChildren = this.createList(add(element, "div"), path, open);
    return {
      element,
      show({ text, rows, count }) {
        toggle.ariaExpanded = String(rows !== undefined);
        setText(note, count === 0 ? "empty" : text);
        showChildren(rows ?? [], count ?? 0);
      },
    };
  }

  /** @param {HTMLElement} parent @param {string[]} path @param {Field} first @returns {Row} */
  createValue(parent, path, first) {
    const element = add(parent, "label", { className: "value" });
    add(element, "span", { textContent: first.name });
    const input = add(element, "input", { type: first.type === "boolean" ? "checkbox" : "text", ariaLabel: path.join("."), spellcheck: false });
    const fault = add(element, "small", { className: "fault", role: "status" });
    let typed = false;
    const commit = async () => {
      typed = false;
      fault.textContent = await this.write(path, () => (first.type === "boolean" ? String(input.checked) : toJson(first.type, input.value)));
      input.ariaInvalid = String(fault.textContent !== "");
      return fault.textContent === "";
    };
    // The keys go back to the game after an edit, unless it was refused or Tab leads to another field.
    const leave = () => {
      this.game.canvas.focus();
      this.refresh();
    };
    input.oninput = () => (typed = true);
    input.onchange = async () => {
      if (typed && (await commit()) && first.type === "boolean") leave();
    };
    input.onkeydown = async (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      if (event.key === "Escape") {
        typed = false;
        fault.textContent = input.ariaInvalid = "";
      } else if ((typed || fault.textContent) && !(await commit())) {
        return;
      }
      leave();
    };
    return {
      element,
      show({ type, text, writable }) {
        input.readOnly = !writable;
        input.disabled = !writable && type === "boolean";
        if (type === "boolean") input.checked = text === "true";
        else if (input !== document.activeElement && input.value !== display(type, text)) input.value = display(type, text);
      },
    };
  }

  /** @param {string[]} path @param {() => string} json @returns {Promise<string>} Why it was refused, or "". */
  async write(path, json) {
    try {
      const property = path.map((part) => `/${part.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
      const request = JSON.stringify({ cmd: "set_value", actor: this.id, property, select: { limit: 0 } });
      const { error = "" } = JSON.parse(await this.game.sendText(`${request.slice(0, -1)},"value":${json()}}`));
      // A place in the request means nothing to someone who typed in a field.
      return error.replace(/^(.*: )?\d+:\d+: /, "");
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  }
}

// Each widget's twin: a clear native control that lies over it, for screen readers, phone keyboards and locators.
import { add } from "./elements.js";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box In pixels of the game's screen.
 * @typedef {{box: Box, children: Widget[], scroll?: number, overflow?: number}} Container
 * @typedef {object} Stated
 * @property {string} role
 * @property {string} label
 * @property {string} [key]
 * @property {string | number | boolean} [value]
 * @property {number} [min]
 * @property {number} [max]
 * @property {string[]} [choices]
 * @property {boolean} focused
 * @property {boolean} [disabled]
 * @property {boolean} [listening]
 * @typedef {Stated & Container} Widget
 * @typedef {HTMLInputElement & {widget: Widget}} Twin
 * @typedef {{do: string, key?: string, value?: unknown, caret?: number | null}} Act
 */

/** The element and the input type for each role that has a native one. @type {Record<string, string[]>} */
const NATIVE = {
  button: ["button", "button"],
  checkbox: ["input", "checkbox"],
  slider: ["input", "range"],
  textbox: ["input", "text"],
  combobox: ["select"],
};

// iOS zooms the page for a field whose text is smaller than 16px.
const STYLE = "position:absolute;margin:0;padding:0;border:0;overflow:hidden;font-size:16px;touch-action:none;pointer-events:auto;";

/** The keys that a text field leaves to the game. */
const LEAVES_FIELD = ["Enter", "Escape", "ArrowUp", "ArrowDown"];

/** Writes only what differs. @param {object} target @param {Record<string, unknown>} values */
function update(target, values) {
  for (const [name, value] of Object.entries(values)) if (Reflect.get(target, name) !== value) Reflect.set(target, name, value);
}

/** @param {Event} event */
const twinOf = (event) => /** @type {Twin} */ (event.target);

export class Twins {
  /**
   * @param {import("./view.js").View} view
   * @param {boolean} live Whether the game reads the player's devices. A stepped one hears only of what is done to a twin.
   * @param {(act: Act) => void} act
   */
  constructor(view, live, act) {
    this.view = view;
    this.live = live;
    this.act = act;
    /** @type {HTMLElement | null} */ this.layer = null;
    /** @type {Map<string, Twin>} */ this.twins = new Map();
    /** @type {Twin | null} */ this.focused = null;
    /** Whether the game is being told of a press itself, so that the click or drag that follows is no news. */
    this.pointing = false;
  }

  /** @param {Container} screen */
  show(screen) {
    const { box, canvas } = this.view;
    const layer = (this.layer ??= this.createLayer());
    const active = /** @type {Document} */ (box.getRootNode()).activeElement;
    const hasFocus = active === canvas || layer.contains(active);
    const old = this.twins;
    this.twins = new Map();
    this.focused = null;
    this.fill(layer, screen, old);
    if (hasFocus) (this.focused ?? canvas).focus({ preventScroll: true });
    for (const twin of old.values()) twin.remove();
  }

  /** @param {HTMLElement} element @param {Container} container @param {Map<string, Twin>} old What is reused leaves it. */
  fill(element, { box, children, scroll = 0, overflow = 0 }, old) {
    /** @param {number} length @param {number} whole */
    const share = (length, whole) => `${Number(((100 * length) / whole).toFixed(3))}%`;
    /** @type {Element | null} */
    let previous = null;
    for (const widget of children) {
      const name = `${widget.role} ${widget.key ?? this.twins.size}`;
      const twin = old.get(name) ?? this.create(element, widget.role);
      old.delete(name);
      this.twins.set(name, twin);
      // Moving an element takes its focus, so one that is in order stays.
      const inOrder = previous === null || previous.compareDocumentPosition(twin) & Node.DOCUMENT_POSITION_FOLLOWING;
      if (twin.parentNode !== element || !inOrder) element.insertBefore(twin, previous ? previous.nextSibling : element.firstChild);
      previous = twin;
      update(twin.style, {
        left: share(widget.box.x - box.x, box.width),
        top: share(widget.box.y - box.y + scroll, box.height),
        width: share(widget.box.width, box.width),
        height: share(widget.box.height, box.height),
      });
      this.describe(twin, widget);
      if (widget.children) this.fill(twin, widget, old);
    }
    if (overflow > 0) element.scrollTop = (scroll * element.clientHeight) / box.height;
  }

  /** @param {HTMLElement} parent @param {string} role */
  create(parent, role) {
    const [tag = "div", type] = NATIVE[role] ?? [];
    const twin = /** @type {Twin} */ (add(parent, /** @type {"input"} */ (tag), `${STYLE}cursor:${role === "textbox" ? "text" : "default"}`));
    if (type) twin.type = type;
    if (role === "textbox") update(twin, { autocomplete: "off", spellcheck: false });
    if (tag === "div" && role !== "text") twin.role = role;
    return twin;
  }

  /** @param {Twin} twin @param {Widget} widget */
  describe(twin, widget) {
    const { role, label, value, choices } = widget;
    const before = twin.widget?.choices;
    twin.widget = widget;
    if (widget.focused) this.focused = twin;
    if (role === "text") update(twin, { textContent: label });
    else if (role === "button") update(twin, { textContent: value === undefined ? label : `${label}: ${widget.listening ? "press a key" : value}` });
    else update(twin, { ariaLabel: label || null });
    if (role in NATIVE) update(twin, { disabled: widget.disabled === true });
    if (role === "checkbox") update(twin, { checked: value });
    if (role === "slider") update(twin, { step: "any", min: String(widget.min), max: String(widget.max) });
    if (role === "progressbar") update(twin, { ariaValueMin: `${widget.min}`, ariaValueMax: `${widget.max}`, ariaValueNow: `${value}` });
    if (choices && JSON.stringify(choices) !== JSON.stringify(before)) twin.replaceChildren(...choices.map((item) => new Option(item, item)));
    if (role === "slider" || role === "textbox" || choices) update(twin, { value: String(value) });
  }

  createLayer() {
    const layer = add(this.view.box, "div", "position:absolute;inset:0;opacity:0;pointer-events:none;-webkit-tap-highlight-color:transparent");
    this.view.canvas.after(layer);
    layer.addEventListener("click", (event) => {
      const { role, key } = twinOf(event).widget ?? {};
      if (!this.pointing && (role === "button" || role === "checkbox")) this.act({ do: "click", key });
      this.pointing = false;
    });
    layer.addEventListener("focusin", (event) => {
      const twin = twinOf(event);
      const { key, role, children } = twin.widget;
      if (twin !== this.focused && !children && (!this.pointing || role === "textbox")) this.act({ do: "focus", key });
    });
    for (const type of ["input", "keyup", "pointerup"]) layer.addEventListener(type, (event) => this.edited(twinOf(event), type === "input"));
    layer.addEventListener("scroll", (event) => this.scrolled(twinOf(event)), true);
    if (this.live) this.passOn(layer);
    return layer;
  }

  /** @param {Twin} twin @param {boolean} changed Otherwise only a caret may have moved. */
  edited(twin, changed) {
    const { role, key } = twin.widget ?? {};
    if (role === "textbox" && (changed || twin.value === twin.widget.value)) {
      this.act({ do: "set", key, value: twin.value.slice(0, 65536), caret: Math.min(twin.selectionEnd ?? -1, 65536) });
    }
    if (changed && role === "combobox") this.act({ do: "set", key, value: twin.value });
    if (changed && role === "slider" && !this.pointing) this.act({ do: "set", key, value: Number(twin.value) });
  }

  /** The browser scrolls a twin to show what is in it. @param {Twin} twin */
  scrolled(twin) {
    const { key, box, scroll = 0, children } = twin.widget;
    const value = (twin.scrollTop * box.height) / twin.clientHeight;
    if (children && Math.abs(value - scroll) > 2) this.act({ do: "set", key, value });
  }

  /** Gives the canvas a copy of each event of a device, so that the game sees input as if no twin were there. @param {HTMLElement} layer */
  passOn(layer) {
    /** @param {Event} event */
    const pass = (event) => {
      const Kind = /** @type {typeof Event} */ (event.constructor);
      const copy = Object.assign(new Kind(event.type, event), { fromTwin: true });
      // The page around has heard of the original.
      this.view.canvas.addEventListener(event.type, () => copy.stopPropagation(), { once: true });
      if (!this.view.canvas.dispatchEvent(copy)) event.preventDefault();
    };
    layer.addEventListener("pointerdown", (event) => {
      const twin = twinOf(event);
      this.pointing = true;
      if (event.isTrusted) twin.setPointerCapture(event.pointerId);
      if (twin.widget?.role in NATIVE) this.act({ do: "point", key: twin.widget.key });
      if (!this.view.box.matches(":focus-within")) this.view.canvas.focus({ preventScroll: true });
    });
    // Only a text field is worked by the browser. A list would open its own menu, and a label drop the focus.
    layer.addEventListener("mousedown", (event) => twinOf(event).widget?.role === "textbox" || event.preventDefault());
    // A finger's click comes a moment after it lifts, and a drag has none.
    for (const type of ["pointerup", "pointercancel"]) {
      layer.addEventListener(type, () => {
        clearTimeout(this.forgetting);
        this.forgetting = setTimeout(() => (this.pointing = false), 400);
      });
    }
    layer.addEventListener("pointerdown", () => clearTimeout(this.forgetting));
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "wheel", "contextmenu", "keyup"]) layer.addEventListener(type, pass);
    layer.addEventListener("keydown", (event) => {
      const { role, listening } = twinOf(event).widget;
      const own = role === "textbox" && (event.isComposing || !LEAVES_FIELD.includes(event.key));
      if (!own && (listening || event.key !== "Tab")) pass(event);
    });
  }
}

/**
 * Appends a new element. Text goes in through `textContent`, so it stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** Leaves text alone that is the same, so that a selection in it lasts. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Keeps a list's elements in step with its items. An element lasts while its key does, and so do focus, typing and a click in it.
 * @template Item
 * @template {{ element: HTMLElement }} Row
 */
export class KeyedList {
  /** @param {HTMLElement} element @param {(item: Item) => string} keyOf @param {(item: Item) => Row} create */
  constructor(element, keyOf, create) {
    this.element = element;
    this.keyOf = keyOf;
    this.create = create;
    /** @type {Map<string, Row>} */
    this.rows = new Map();
  }

  /** @param {Item[]} items @param {(row: Row, item: Item) => void} update */
  show(items, update) {
    const keys = new Set(items.map(this.keyOf));
    for (const [key, row] of this.rows) {
      if (keys.has(key)) continue;
      this.rows.delete(key);
      row.element.remove();
    }
    let next = this.element.firstElementChild;
    for (const item of items) {
      const row = this.rows.get(this.keyOf(item)) ?? this.create(item);
      this.rows.set(this.keyOf(item), row);
      if (row.element === next) next = next.nextElementSibling;
      else this.element.insertBefore(row.element, next);
      update(row, item);
    }
  }
}

/**
 * Makes the buttons in an element one stop for Tab, with the arrow keys, Home and End to move among them.
 * @param {HTMLElement} element
 * @returns {() => void} Call it when the buttons have changed.
 */
export function rove(element) {
  const buttons = () => [...element.querySelectorAll("button")];
  const mend = () => {
    const all = buttons();
    const stop = all.find((one) => one === document.activeElement) ?? all.find((one) => one.ariaCurrent === "true") ?? all[0];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  };
  element.addEventListener("focusin", mend);
  element.addEventListener("keydown", (event) => {
    const all = buttons();
    const at = all.findIndex((one) => one === event.target);
    const to = { ArrowUp: at - 1, ArrowLeft: at - 1, ArrowDown: at + 1, ArrowRight: at + 1, Home: 0, End: all.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all[to]?.focus();
  });
  return mend;
}

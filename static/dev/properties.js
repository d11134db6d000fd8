// The selected actor's components, with a field for each property. Edits go through the protocol.
import { add } from "./elements.js";

/** @typedef {import("../../web-frontend/src/main/js/api").ActorState} ActorState */

/** Engine numbers are often 32-bit floats, whose last digits are noise. @param {unknown} value */
function format(value) {
  if (typeof value === "string") return value;
  return JSON.stringify(value, (_, item) => (typeof item === "number" && !Number.isInteger(item) ? Number(item.toPrecision(7)) : item));
}

export class Properties {
  /** @param {HTMLElement} element @param {(line: string) => void} send */
  constructor(element, send) {
    this.element = element;
    this.send = send;
    this.layout = "";
    /** @type {Map<string, HTMLInputElement>} */
    this.inputs = new Map();
    /** @type {HTMLElement | null} */
    this.entity = null;
  }

  /** @param {ActorState | undefined} actor @param {object | undefined} entity Its record in a game with kinds. */
  show(actor, entity) {
    const components = actor?.components ?? [];
    const layout = JSON.stringify([actor?.uid, components.map(({ key, properties }) => [key, Object.keys(properties)])]);
    if (layout !== this.layout) this.build(actor);
    this.layout = layout;
    for (const { key, properties } of components) {
      for (const [name, value] of Object.entries(properties)) {
        const input = this.inputs.get(JSON.stringify([key, name]));
        if (input?.type === "checkbox") input.checked = value === true;
        else if (input && input !== document.activeElement) input.value = format(value);
      }
    }
    if (this.entity) this.entity.textContent = Object.entries(entity ?? {}).map(([name, value]) => `${name}: ${format(value)}`).join("\n");
  }

  /** @param {ActorState | undefined} actor */
  build(actor) {
    this.element.replaceChildren();
    this.inputs.clear();
    if (!actor) return void add(this.element, "p", { textContent: "Choose an actor." });
    for (const { key, type, properties } of actor.components ?? []) {
      add(add(this.element, "h3", { textContent: type }), "small", { textContent: ` ${key}` });
      for (const [name, value] of Object.entries(properties)) {
        const label = add(this.element, "label");
        add(label, "span", { textContent: name });
        const input = add(label, "input", { type: typeof value === "boolean" ? "checkbox" : "text", ariaLabel: `${key}.${name}` });
        input.onchange = () => {
          // Numbers go as typed, since 2 and 2.0 differ in Lua.
          const json = typeof value === "boolean" ? input.checked : typeof value === "string" ? JSON.stringify(input.value) : input.value;
          const request = JSON.stringify({ cmd: "set_property", actor: actor.uid, component: key, property: name, select: { limit: 0 } });
          input.blur();
          this.send(`${request.slice(0, -1)},"value":${json}}`);
        };
        this.inputs.set(JSON.stringify([key, name]), input);
      }
    }
    this.entity = add(this.element, "pre");
  }
}

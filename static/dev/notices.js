// What the page has to say over the game: news that fades, and warnings that stay until they are dismissed.
import { add } from "./elements.js";

const MAX_WARNINGS = 3;
const NEWS_MILLIS = 5000;

export class Notices {
  constructor() {
    this.element = add(document.body, "div", { id: "notices" });
    this.news = add(this.element, "div", { id: "toast", role: "status" });
    this.warnings = add(this.element, "div", { id: "warnings", role: "log", ariaLabel: "Warnings" });
    this.offline = add(this.element, "div", { className: "warning", role: "status" });
    this.timer = 0;
  }

  /** @param {string} text */
  say(text) {
    this.news.textContent = text;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (this.news.textContent = ""), NEWS_MILLIS);
  }

  /** The terminal has them all, so the page keeps only the latest few. @param {string} text */
  warn(text) {
    for (const old of [...this.warnings.children]) if (old.firstChild?.textContent === text) old.remove();
    const row = add(this.warnings, "div", { className: "warning", title: text });
    add(row, "span", { textContent: text });
    add(row, "button", { textContent: "×", ariaLabel: "Dismiss the warning", onclick: () => row.remove() });
    if (this.warnings.children.length > MAX_WARNINGS) this.warnings.firstChild?.remove();
  }

  /** @returns {() => void} Removes the warnings that show now, and none that come later. */
  noteWarnings() {
    const present = [...this.warnings.children];
    return () => present.forEach((row) => row.remove());
  }

  /** @param {boolean} offline */
  setOffline(offline) {
    const text = offline ? "moonbrew serve has stopped. Saved files will not reload until it runs again." : "";
    if (this.offline.textContent !== text) this.offline.textContent = text;
  }
}

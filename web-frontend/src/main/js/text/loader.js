// Gets moonbrew-text.js for one game. A page that has it already, by a script tag or from another game, fetches nothing.
import { offTheClock } from "../../../../../lua-js-bridge/src/main/js/index.js";

const KEY = Symbol.for(`moonbrew-text ${MOONBREW_TEXT}`);

export class TextLoader {
  /** Settles when the fetch under way ends, well or badly. @type {Promise<void> | null} */
  loading = null;
  failed = false;

  /** @param {string} scriptUrl Where moonbrew.js came from. */
  constructor(scriptUrl) {
    this.url = /^(https?|file):/.test(scriptUrl) ? new URL(`moonbrew-text.js?v=${MOONBREW_TEXT}`, scriptUrl).href : "";
  }

  /** @returns {object | null} */
  get libraries() {
    return Reflect.get(globalThis, KEY) ?? null;
  }

  get busy() {
    return this.loading !== null;
  }

  fetch() {
    if (this.libraries || this.loading || this.failed || !this.url) return;
    // A script, unlike a request, needs no `eval`, and reaches a sandboxed frame and a page from a file.
    const script = document.createElement("script");
    const ended = new Promise((done) => (script.onload = script.onerror = done));
    this.loading = ended.then(() => {
      script.remove();
      this.loading = null;
      this.failed = !this.libraries;
    });
    script.src = this.url;
    document.head.append(script);
  }

  /** For text that nothing foretold, in the middle of a tick. Where the page forbids this, the file comes a little later. */
  fetchNow() {
    if (this.failed || !this.url) return;
    offTheClock(() => {
      try {
        const request = new XMLHttpRequest();
        request.open("GET", this.url, false);
        request.send();
        if (request.status === 200) new Function(request.responseText)();
        this.failed = !this.libraries;
      } catch {
        this.fetch();
      }
    });
  }
}

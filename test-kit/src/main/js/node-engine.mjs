// The Node side of NodeEngine.java: loads moonbrew.js with no page, then calls the functions that Java sends.
// Each message is a line of JSON. Both ends block, since Lua cannot wait for a file.
// Nothing may touch process.stdin or process.stdout, as importing node:process does: the pipes would stop blocking.
import { Console } from "node:console";
import fs from "node:fs";
import vm from "node:vm";

const chunk = Buffer.alloc(1 << 16);

/** Java sends one line and then waits, so nothing follows the newline. */
function receive() {
  const parts = [];
  for (;;) {
    const size = fs.readSync(0, chunk);
    if (size === 0) process.exit();
    parts.push(Buffer.from(chunk.subarray(0, size)));
    if (chunk[size - 1] === 10) return JSON.parse(Buffer.concat(parts).toString());
  }
}

/** @param {object} message */
function send(message) {
  fs.writeFileSync(1, `${JSON.stringify(message)}\n`);
}

/** @param {string} path @param {string} [body] @returns {string | null} Base64, or null where there is no such file. */
function request(path, body = "") {
  send({ path, body });
  return receive();
}

/** Every address is answered by Java; none reaches a network. @param {URL} url */
async function fetchFromJava(url) {
  const content = request(decodeURIComponent(url.pathname.slice(1)));
  if (content === null) return { ok: false, status: 404 };
  return { ok: true, arrayBuffer: async () => new Uint8Array(Buffer.from(content, "base64")).buffer };
}

/** As much of an element as the loader touches for a headless game. */
class Element {
  style = { setProperty() {}, removeProperty() {} };
  dataset = {};
  append() {}
  remove() {}
  /** @param {Element} child */
  appendChild(child) {
    return child;
  }
  getContext() {
    throw new Error("a @NoPage test cannot draw");
  }
}

/** Runs one of the engine's own scripts, as a page does when its tag is added. @param {{ src: string, onload: () => void }} script */
function loadScript(script) {
  const content = request(new URL(script.src, document.baseURI).pathname.slice(1), "script");
  Object.assign(document, { currentScript: script });
  if (content !== null) vm.runInThisContext(Buffer.from(content, "base64").toString(), script.src);
  script.onload();
}

/** Fetches one of the engine's own scripts in the middle of a tick. */
class XMLHttpRequest {
  path = "";
  status = 0;
  responseText = "";
  /** @param {string} _method @param {string} url */
  open(_method, url) {
    this.path = new URL(url).pathname.slice(1);
  }
  send() {
    const content = request(this.path, "script");
    this.status = content === null ? 404 : 200;
    this.responseText = Buffer.from(content ?? "", "base64").toString();
  }
}

Object.assign(globalThis, {
  window: globalThis,
  document: { baseURI: "https://moonbrew.test/", head: { append: loadScript }, createElement: () => new Element(), querySelector: () => new Element() },
  Element,
  HTMLCanvasElement: class {},
  HTMLScriptElement: class {},
  fetch: fetchFromJava,
  XMLHttpRequest,
  cancelAnimationFrame() {},
  // Standard output carries the messages.
  console: new Console(process.stderr),
});

/** What Java's functions can use besides their argument. */
const scope = { request, handles: new Map() };

for (;;) {
  const [source, argument] = receive();
  try {
    send({ value: (await vm.runInThisContext(`(${source})`)(argument, scope)) ?? null });
  } catch (error) {
    send({ error: String(error instanceof Error ? error.stack : error).slice(0, 2000) });
  }
}

// Pixels to draw on, and the two formats that they are saved in.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import zlib from "node:zlib";

/** Writes a file below `static`. @param {string} name @param {string | Uint8Array} content @returns {string} its path */
export function save(name, content) {
  const file = fileURLToPath(new URL(`../../static/${name}`, import.meta.url));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  return file;
}

/** From 0 to 1, and always the same for a place. @param {number} x @param {number} y */
export function noise(x, y) {
  const mixed = Math.imul(Math.imul(x + 71, 0x27d4eb2d) ^ Math.imul(y + 13, 0x165667b1), 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 8) / 2 ** 24;
}

/** @typedef {string | false | undefined} Color `rrggbb` or `rrggbbaa`; anything else leaves the pixel as it is */

export class Picture {
  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.data = Buffer.alloc(width * height * 4);
  }

  /** @param {number} x @param {number} y */
  has(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height && this.data[(y * this.width + x) * 4 + 3] > 0;
  }

  /** Asks for the colour of each pixel. @param {(x: number, y: number) => Color} colorAt */
  paint(colorAt) {
    const colors = Array.from({ length: this.width * this.height }, (_, i) => colorAt(i % this.width, Math.floor(i / this.width)));
    colors.forEach((color, i) => color && this.data.write(`${color}ff`, i * 4, 4, "hex"));
    return this;
  }

  /** Draws rows of letters. @param {string} rows @param {Record<string, string>} palette */
  stamp(rows, palette, left = 0, top = 0) {
    const lines = rows.trim().split(/\s+/);
    return this.paint((x, y) => palette[lines[y - top]?.[x - left]]);
  }

  /** @param {number} x @param {number} y @param {number} radiusX @param {number} radiusY @param {string} color */
  oval(x, y, radiusX, radiusY, color) {
    return this.paint((px, py) => Math.hypot((px + 0.5 - x) / radiusX, (py + 0.5 - y) / radiusY) <= 1 && color);
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} color */
  box(x, y, width, height, color) {
    return this.paint((px, py) => px >= x && px < x + width && py >= y && py < y + height && color);
  }

  outline(color = "171225") {
    return this.paint((x, y) => !this.has(x, y) && (this.has(x - 1, y) || this.has(x + 1, y) || this.has(x, y - 1) || this.has(x, y + 1)) && color);
  }

  /** @param {Picture} part @param {number} left @param {number} top */
  place(part, left, top) {
    for (let y = 0; y < part.height; y++) part.data.copy(this.data, ((top + y) * this.width + left) * 4, y * part.width * 4, (y + 1) * part.width * 4);
    return this;
  }

  png() {
    const big = (/** @type {number} */ value) => dword(value).reverse();
    const chunk = (/** @type {string} */ type, /** @type {Buffer} */ body) => {
      const named = Buffer.concat([Buffer.from(type), body]);
      return Buffer.concat([big(body.length), named, big(zlib.crc32(named))]);
    };
    const rows = Array.from({ length: this.height }, (_, y) => [Buffer.of(0), this.data.subarray(y * this.width * 4, (y + 1) * this.width * 4)]);
    return Buffer.concat([
      Buffer.from("89504e470d0a1a0a", "hex"),
      chunk("IHDR", Buffer.concat([big(this.width), big(this.height), Buffer.of(8, 6, 0, 0, 0)])),
      chunk("IDAT", zlib.deflateSync(Buffer.concat(rows.flat()), { level: 9 })),
      chunk("IEND", Buffer.alloc(0)),
    ]);
  }
}

const words = (/** @type {number[]} */ ...values) => Buffer.from(values.flatMap((value) => [value & 255, (value >>> 8) & 255]));
const dword = (/** @type {number} */ value) => words(value, value >>> 16);
const text = (/** @type {string} */ name) => Buffer.concat([words(name.length), Buffer.from(name)]);

/** A chunk, a frame or the whole file: its size, its type and its content. @param {number} type @param {Buffer[]} parts */
function block(type, ...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([dword(body.length + 6), words(type), body]);
}

/** A sprite of one layer. @param {Record<string, [number, ...Picture[]]>} tags each a frame's milliseconds, then the frames */
export function aseprite(tags) {
  const clips = Object.entries(tags).map(([name, [millis, ...pictures]]) => ({ name, millis, pictures }));
  const frames = clips.flatMap(({ millis, pictures }) => pictures.map((picture) => ({ millis, picture })));
  const { width, height } = frames[0].picture;
  const used = frames.flatMap(({ picture }) => picture.data.toString("hex").match(/.{8}/g) ?? []);
  const colors = [...new Set(used)].slice(0, 256);
  let next = 0;
  const first = [
    block(0x2019, dword(colors.length), dword(0), dword(colors.length - 1), Buffer.alloc(8), ...colors.map((color) => Buffer.from(`0000${color}`, "hex"))),
    block(0x2004, words(3, 0, 0, 0, 0, 0, 255, 0), text("Layer 1")),
    block(0x2018, words(clips.length, 0, 0, 0, 0), ...clips.flatMap(({ name, pictures }) => [words(next, (next += pictures.length) - 1), Buffer.alloc(13), text(name)])),
  ];
  const written = frames.map(({ millis, picture }, i) => {
    const cel = block(0x2005, words(0, 0, 0), Buffer.of(255), words(2), Buffer.alloc(7), words(width, height), zlib.deflateSync(picture.data));
    const chunks = i === 0 ? [...first, cel] : [cel];
    return block(0xf1fa, words(chunks.length, millis, 0), dword(chunks.length), ...chunks);
  });
  return block(0xa5e0, words(frames.length, width, height, 32, 1, 0, 100), Buffer.alloc(12), words(colors.length, 0x101, 0, 0, 16, 16), Buffer.alloc(84), ...written);
}

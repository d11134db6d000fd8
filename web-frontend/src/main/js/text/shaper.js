// One font in HarfBuzz. It calls the C functions, because harfbuzzjs's own classes can only be loaded by waiting.
import { instantiate } from "moonbrew:harfbuzz";

const PAGE = 65536;
const LEFT_TO_RIGHT = 4;
const RIGHT_TO_LEFT = 5;
const WRITABLE = 2;
const PRODUCE_SAFE_TO_INSERT_TATWEEL = 0x80;
/** Of `hb_glyph_info_t`, and of `hb_glyph_position_t`. */
const GLYPH_WORDS = 5;
const GLYPH_FLAGS = 7;
/** Steps in a font's unit, for the fractions of a variable font. */
const PRECISION = 64;
const REGULAR_WEIGHT = 400;

const tag = (/** @type {string} */ name) => [...name].reduce((bits, letter) => (bits << 8) | letter.charCodeAt(0), 0);

/** Each has a HarfBuzz of its own, so the garbage collector frees all that a font took. */
export class Shaper {
  /** @param {Int8Array} file */
  constructor(file) {
    const grow = (/** @type {number} */ wanted) => {
      const { byteLength } = hb.memory.buffer;
      hb.memory.grow(Math.ceil(((wanted >>> 0) - byteLength) / PAGE) + 4);
      return Number(hb.memory.buffer.byteLength > byteLength);
    };
    const hb = instantiate({ env: { emscripten_resize_heap: grow }, wasi_snapshot_preview1: {} });
    this.hb = hb;
    hb.__wasm_call_ctors();
    const face = hb.hb_face_create(hb.hb_blob_create(this.copy(file), file.length, WRITABLE, 0, 0), 0);
    this.font = hb.hb_font_create(face);
    this.em = hb.hb_face_get_upem(face) * PRECISION;
    hb.hb_font_set_scale(this.font, this.em, this.em);
    const weight = Int32Array.of(tag("wght"), 0);
    new Float32Array(weight.buffer)[1] = REGULAR_WEIGHT;
    hb.hb_font_set_variations(this.font, this.copy(weight), 1);
    this.noKerning = this.copy(Int32Array.of(tag("kern"), 0, 0, -1));
    this.buffer = hb.hb_buffer_create();
    // No function reads a buffer's script back, so find where it is kept.
    hb.hb_buffer_set_script(this.buffer, tag("Latn"));
    this.scriptAt = this.words().indexOf(tag("Latn"), this.buffer / 4);
  }

  /** See `TextLibraries.Font`. @param {string} text @param {number} script @param {boolean} backward @param {boolean} kerned */
  shape(text, script, backward, kerned) {
    const { hb, buffer } = this;
    this.fill(text);
    hb.hb_buffer_set_direction(buffer, backward ? RIGHT_TO_LEFT : LEFT_TO_RIGHT);
    hb.hb_buffer_set_script(buffer, script || tag("Latn"));
    hb.hb_buffer_set_flags(buffer, PRODUCE_SAFE_TO_INSERT_TATWEEL);
    hb.hb_shape(this.font, buffer, this.noKerning, kerned ? 0 : 1);
    const glyphs = new Float64Array(hb.hb_buffer_get_length(buffer) * GLYPH_WORDS);
    const infos = hb.hb_buffer_get_glyph_infos(buffer, 0) / 4;
    const places = hb.hb_buffer_get_glyph_positions(buffer, 0) / 4;
    const words = this.words();
    for (let at = 0; at < glyphs.length; at += GLYPH_WORDS) {
      glyphs[at] = words[infos + at];
      glyphs[at + 1] = words[infos + at + 2];
      glyphs[at + 2] = words[infos + at + 1] & GLYPH_FLAGS;
      glyphs[at + 3] = words[places + at] / this.em;
      glyphs[at + 4] = words[places + at + 2] / this.em;
    }
    return glyphs;
  }

  /** By HarfBuzz's tables, since those of a browser change with its version. @param {number} codePoint */
  script(codePoint) {
    this.fill(String.fromCodePoint(codePoint));
    this.hb.hb_buffer_guess_segment_properties(this.buffer);
    return this.words()[this.scriptAt];
  }

  /** @param {string} text */
  fill(text) {
    const units = this.copy(new Uint16Array(text.length).map((_, i) => text.charCodeAt(i)));
    this.hb.hb_buffer_reset(this.buffer);
    this.hb.hb_buffer_add_utf16(this.buffer, units, text.length, 0, text.length);
    this.hb.free(units);
  }

  /** @param {ArrayBufferView} data @returns {number} Its address. */
  copy(data) {
    const address = this.hb.malloc(data.byteLength);
    new Uint8Array(this.hb.memory.buffer).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), address);
    return address;
  }

  /** Good until HarfBuzz is next called, which may move its memory. */
  words() {
    return new Int32Array(this.hb.memory.buffer);
  }
}

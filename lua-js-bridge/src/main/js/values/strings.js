// A Lua string is a JavaScript string with one character, 0 to 255, for each byte.

/** The longest string that the library makes, in bytes. */
export const MAX_STRING_LENGTH = 1 << 28;

const NOT_ASCII = /[^\0-\x7f]/;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const strictDecoder = new TextDecoder("utf-8", { fatal: true });

/** @param {Uint8Array} bytes */
export function bytesToString(bytes) {
  const chunk = 8192;
  let string = "";
  for (let i = 0; i < bytes.length; i += chunk) {
    string += String.fromCharCode.apply(null, /** @type {any} */ (bytes.subarray(i, i + chunk)));
  }
  return string;
}

/**
 * The browser's one copy of a string, as a literal would be. Compiled code compares constants with literals such as the
 * results of `type`, and now and then Chromium's optimiser took a constant that was made at run time for another string.
 * @param {string} string
 */
export function interned(string) {
  const holder = Object.create(null);
  holder[string] = true;
  return Object.keys(holder)[0];
}

/** @param {string} string */
export function stringToBytes(string) {
  const bytes = new Uint8Array(string.length);
  for (let i = 0; i < string.length; i++) bytes[i] = string.charCodeAt(i);
  return bytes;
}

/** Text as the Lua string of its UTF-8 bytes. @param {string} text */
export const encodeText = (text) => (NOT_ASCII.test(text) ? bytesToString(encoder.encode(text)) : text);

/** A Lua string as text; what is not UTF-8 becomes U+FFFD. @param {string} string */
export const decodeText = (string) => (NOT_ASCII.test(string) ? decoder.decode(stringToBytes(string)) : string);

/** @param {string} string */
export function isUtf8(string) {
  try {
    if (NOT_ASCII.test(string)) strictDecoder.decode(stringToBytes(string));
    return true;
  } catch {
    return false;
  }
}

/** The original UTF-8, of up to six bytes. @param {number} code 0 to 2^31 - 1 */
export function encodeCodePoint(code) {
  if (code < 0x80) return String.fromCharCode(code);
  let tail = "";
  let roomInFirst = 0x3f;
  do {
    tail = String.fromCharCode(0x80 | (code & 0x3f)) + tail;
    code >>>= 6;
    roomInFirst >>= 1;
  } while (code > roomInFirst);
  return String.fromCharCode(((~roomInFirst << 1) | code) & 0xff) + tail;
}

// Reads a zip's directory. The browser's DecompressionStream does the inflating.

const MAX_ENTRIES = 20000;
const MAX_BYTES = 2 ** 30;

/** The upper half of code page 437, in which Windows writes names. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** macOS writes UTF-8 without setting the flag for it, so the bytes decide. @param {Uint8Array} bytes */
function decodeName(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : CP437[byte - 128])).join("");
  }
}

/** @type {Int32Array | undefined} */
let crcTable;

/** @param {Uint8Array} bytes @param {number} ignored A byte value to leave out. */
export function crc32(bytes, ignored = -1) {
  const table = (crcTable ??= Int32Array.from({ length: 256 }, (_, value) => {
    for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
    return value;
  }));
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) if (bytes[i] !== ignored) crc = table[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Throws as soon as the data outgrows the size that was declared. @param {BlobPart} packed @param {number} size */
async function inflate(packed, size) {
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const bytes = new Uint8Array(size);
  for (let at = 0, chunk; !(chunk = await reader.read()).done; at += chunk.value.length) bytes.set(chunk.value, at);
  return bytes;
}

/**
 * @param {ArrayBuffer} buffer
 * @param {string} zipName Names the zip in errors.
 * @returns {{ name: string, size: number, read: () => Promise<Uint8Array> }[]} The files, without folders.
 */
export function readZip(buffer, zipName) {
  const view = new DataView(buffer);
  const refuse = (/** @type {string} */ why) => new Error(`${zipName}: ${why}`);
  const damaged = () => refuse("this is not a zip, or it is damaged or cut short");
  const u16 = (/** @type {number} */ at) => {
    if (at < 0 || at + 2 > buffer.byteLength) throw damaged();
    return view.getUint16(at, true);
  };
  const u32 = (/** @type {number} */ at) => u16(at) + u16(at + 2) * 65536;

  let end = buffer.byteLength - 22;
  while (u32(end) !== 0x06054b50) if (--end < buffer.byteLength - 65557) throw damaged();
  let count = u16(end + 10);
  let at = u32(end + 16);
  if (end >= 20 && u32(end - 20) === 0x07064b50) {
    const end64 = u32(end - 12);
    [count, at] = [u32(end64 + 32), u32(end64 + 48)];
  }

  const files = [];
  let total = 0;
  for (let i = 0; i < count; i++) {
    const nameEnd = at + 46 + u16(at + 28);
    const extraEnd = nameEnd + u16(at + 30);
    if (u32(at) !== 0x02014b50 || extraEnd > buffer.byteLength) throw damaged();
    const rawName = new Uint8Array(buffer, at + 46, u16(at + 28));
    let name = decodeName(rawName);
    const [encrypted, method, crc] = [u16(at + 8) & 1, u16(at + 10), u32(at + 16)];
    const fields = [u32(at + 24), u32(at + 20), u32(at + 42)];
    for (let extra = nameEnd; extra + 4 <= extraEnd; extra += 4 + u16(extra + 2)) {
      // Info-ZIP's field holds the name in UTF-8, unless a later tool has renamed the entry.
      const fieldEnd = extra + 4 + u16(extra + 2);
      if (u16(extra) === 0x7075 && fieldEnd > extra + 9 && fieldEnd <= extraEnd && u32(extra + 5) === crc32(rawName)) {
        name = decodeName(new Uint8Array(buffer.slice(extra + 9, fieldEnd)));
      }
      if (u16(extra) !== 1) continue;
      // Zip64 keeps the fields that are all ones here instead, in this order.
      for (let field = 0, wide = extra + 4; field < fields.length; field++) {
        if (fields[field] !== 0xffffffff) continue;
        fields[field] = u32(wide) + u32(wide + 4) * 2 ** 32;
        wide += 8;
      }
    }
    const [size, packedSize, header] = fields;
    at = extraEnd + u16(at + 32);
    if (/[/\\]$/.test(name)) continue;
    if (files.length === MAX_ENTRIES) throw refuse("a game may have at most 20,000 files");
    if ((total += size) > MAX_BYTES) throw refuse("a game may take at most 1 GiB unpacked");
    const read = async () => {
      if (encrypted || (method !== 0 && method !== 8)) throw refuse(`${name} is encrypted, or packed by a rare method`);
      const start = header + 30 + u16(header + 26) + u16(header + 28);
      const packed = buffer.slice(start, start + packedSize);
      const bytes = method === 0 ? new Uint8Array(packed) : await inflate(packed, size).catch(() => null);
      if (bytes === null || crc32(bytes) !== crc) throw refuse(`${name} is damaged`);
      return bytes;
    };
    files.push({ name, size, read });
  }
  return files;
}

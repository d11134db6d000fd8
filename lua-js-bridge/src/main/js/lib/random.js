// xoshiro256**, seeded and projected as in Lua 5.4. A generator is four 64-bit words, each as its low and high half.
import { highHalf, joinHalves, lowHalf } from "../values/halves.js";
import { integer } from "../values/numbers.js";

/** The low and high half of the latest draw. In plain variables, the browser would box half of them. */
const drawn = new Int32Array(2);

/** The high half of (h, l) × factor, for a small factor. @param {number} h @param {number} l @param {number} factor */
const timesHigh = (h, l, factor) => (Math.imul(h, factor) + Math.floor(((l >>> 0) * factor) / 4294967296)) | 0;

/** @param {Int32Array} s */
function draw(s) {
  const l1 = s[2];
  const h1 = s[3];
  const fiveLow = Math.imul(l1, 5);
  const fiveHigh = timesHigh(h1, l1, 5);
  const turnedLow = (fiveLow << 7) | (fiveHigh >>> 25);
  drawn[0] = Math.imul(turnedLow, 9);
  drawn[1] = timesHigh((fiveHigh << 7) | (fiveLow >>> 25), turnedLow, 9);

  const l2 = s[4] ^ s[0];
  const h2 = s[5] ^ s[1];
  const l3 = s[6] ^ l1;
  const h3 = s[7] ^ h1;
  s[0] ^= l3;
  s[1] ^= h3;
  s[2] = l1 ^ l2;
  s[3] = h1 ^ h2;
  s[4] = l2 ^ (l1 << 17);
  s[5] = h2 ^ ((h1 << 17) | (l1 >>> 15));
  s[6] = (h3 << 13) | (l3 >>> 19);
  s[7] = (l3 << 13) | (h3 >>> 19);
}

/** In [0, 1). @param {Int32Array} generator */
export function randomFraction(generator) {
  draw(generator);
  return ((drawn[1] >>> 0) * 2097152 + (drawn[0] >>> 11)) / 2 ** 53;
}

/** @param {Int32Array} generator */
export function randomBits(generator) {
  draw(generator);
  return joinHalves(drawn[1], drawn[0]);
}

/** From `from` to `to`, by masking and drawing again. @param {Int32Array} generator @param {number | bigint} from @param {number | bigint} to */
export function randomBetween(generator, from, to) {
  if (typeof from === "number" && typeof to === "number" && to - from < 2 ** 31) {
    const mask = to === from ? 0 : -1 >>> Math.clz32(to - from);
    do draw(generator);
    while ((drawn[0] & mask) > to - from);
    return from + (drawn[0] & mask);
  }
  const range = BigInt(to) - BigInt(from);
  const bits = range === 0n ? 0 : range.toString(2).length;
  for (;;) {
    const offset = BigInt.asUintN(bits, BigInt(randomBits(generator)));
    if (offset <= range) return integer(BigInt(from) + offset);
  }
}

/** @param {Int32Array} generator @param {(number | bigint)[]} words */
const fill = (generator, words) => generator.set(words.flatMap((word) => [lowHalf(word), highHalf(word)]));

/** @param {Int32Array} generator @param {number | bigint} a @param {number | bigint} b */
export function seed(generator, a, b) {
  fill(generator, [a, 0xff, b, 0]);
  for (let i = 0; i < 16; i++) draw(generator);
}

/** @param {Int32Array} generator @param {number | bigint} start */
export function seedBySplitMix(generator, start) {
  const words = [1n, 2n, 3n, 4n].map((i) => {
    let z = BigInt.asUintN(64, BigInt(start) + i * 0x9e3779b97f4a7c15n);
    z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return integer(z ^ (z >> 31n));
  });
  fill(generator, words);
}

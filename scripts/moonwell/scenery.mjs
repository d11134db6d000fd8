// The tiles and backdrops of Moonwell. Tiled shows PNGs, so each is saved beside its Aseprite file.
import { aseprite, noise, Picture, save } from "./picture.mjs";

/** Each theme has two rows of 16 tiles. The first is ground, by its open sides: up 1, right 2, down 4 and left 8. */
export const TILE = { rise: 16, fall: 17, underRise: 18, underFall: 19, plank: 20, thorns: 23, decor: 24, fill: 28, deep: 29, brew: 30 };

/** Colours run from light to dark. */
export const THEMES = {
  meadow: { top: ["a8e07a", "5cb868", "2f7d5c"], soil: ["7a5560", "5e4050", "3d2b42"], sky: ["1d1b4a", "332a68", "54387e", "8a4d8c", "cf7490"], far: "453573", near: "282552" },
  cave: { top: ["b8c4f0", "8590cc", "5a5f9c"], soil: ["625c8c", "4c4672", "302a50"], sky: ["2a2748", "302c54", "363260", "302c54", "2a2748"], far: "3e3a6c", near: "242040" },
  tower: { top: ["f0d8b8", "c4a494", "7c6478"], soil: ["7c6478", "64506c", "3d3050"], sky: ["0f1030", "171a44", "20285a", "2c3c70", "42588a"], far: "3a4a80", near: "1c2046" },
};

/** @typedef {keyof typeof THEMES} Theme */

/** @param {Theme} name @param {(x: number, y: number) => number} depth below the turf; negative in the air */
function ground(name, depth, open = 0, variant = 0) {
  const { top, soil } = THEMES[name];
  return new Picture(16, 16).paint((x, y) => {
    const down = depth(x, y);
    const [up, right, below, left] = [y, 15 - x, 15 - y, x].map((distance, side) => (open >> side & 1 ? distance : 99));
    const side = Math.min(left, right);
    if (down < 0 || side + Math.min(up, below) === 0) return false;
    const fringe = name === "tower" ? 3 : 3 + Math.floor(noise(x >> 1, 0) * 3);
    if (down <= fringe + 1) return down < 2 ? top[0] : down < fringe ? top[1] : down === fringe ? top[2] : soil[2];
    if (side === 0 || below < 2) return soil[2];
    if (name === "tower") return y % 8 === 7 || (x + (y & 8)) % 16 === 3 ? soil[2] : y % 8 === 0 ? soil[0] : soil[1];
    const pebble = noise((x >> 1) + variant * 9, y >> 1);
    return side === 1 || pebble > 0.95 ? soil[0] : pebble < 0.04 ? soil[2] : soil[1];
  });
}

/** @param {Theme} name */
function tiles(name) {
  const { top } = THEMES[name];
  const ink = { a: top[0], b: top[1], c: top[2], n: "f08ca0", y: "ffd866", w: "fffbe8", r: "e8505a", R: "a3304f", l: "c08a5a", m: "8a5a44", B: "5c3a36" };
  const standing = (/** @type {string} */ rows, left = 3) => new Picture(16, 16).stamp(rows, ink, left, 16 - rows.split(" ").length);
  const plank = (/** @type {number} */ post) => new Picture(16, 16).box(post, 5, 2, 4, ink.B).box(0, 0, 16, 5, ink.B).box(0, 0, 16, 4, ink.m).box(0, 0, 15, 2, ink.l);
  const brew = (/** @type {number} */ phase) => new Picture(16, 16).paint((x, y) => {
    const down = y - 4 - Math.round(1.4 * Math.sin((x / 8 + phase) * Math.PI));
    return down >= 0 && (down < 1 ? "ffd6f0" : down < 4 ? "ff6fb8" : "c8388c");
  });
  const decor = name === "meadow"
    ? ["..a....a. b.b..b.b. .bb.bb.b. .cbcbcbc.", ".n.. nyn. .n.. .b.. .bb. .c..", "..w...y.. .wyw.ywy. ..w...y.. ..b...b.. .bc...cb.", "...bbab... .bbabbbbb. bbbbbcbbab bcbbbbbcbb ccbccbcccc"]
    : ["..a...... ..b...... .abc..... .bbc..a.. abbcc.bc.", "..aab... .abbbc.. abbbcc.b", ".nnn.... nnwnn... ..w..nn. ..w..w..", "b....ab."];
  return [
    ...Array.from({ length: 16 }, (_, open) => ground(name, (_x, y) => (open & 1 ? y : 99), open)),
    ground(name, (x, y) => x + y - 15),
    ground(name, (x, y) => y - x),
    ground(name, (x, y) => x + y + 1),
    ground(name, (x, y) => y - x + 16),
    plank(2), plank(-9), plank(12),
    standing("..w....w....w... ..w....w....w... .rwr..rwr..rwr.. .rrR..rrR..rrR.. .rrR..rrR..rrR.. rrrRRrrrRRrrrRR. RRRRRRRRRRRRRRRR", 0).outline(),
    ...decor.map((rows) => standing(rows)),
    ground(name, () => 99, 0, 1),
    new Picture(16, 16).paint((x, y) => (noise(x, y) > 0.98 ? "ff6fb8" : "c8388c")),
    brew(0), brew(1),
  ];
}

/** A ridge that repeats after 384 pixels. @param {number} x @param {number[]} heights of each harmonic */
const ridge = (x, ...heights) => heights.reduce((sum, height, i) => sum + height * Math.sin((x / 192) * Math.PI * (i + 1) + i * i + height), 0);

/** Spires that stand every `pitch` pixels. @param {number} x @param {number} pitch @param {number} tall @param {number} steep */
const spires = (x, pitch, tall, steep) => Math.max(0, tall * (0.35 + noise(Math.floor(x / pitch), pitch) * 0.65) - Math.abs((x % pitch) - pitch / 2) * steep);

/** @param {Theme} name @returns {Record<string, Picture>} */
function backdrops(name) {
  const { sky, far, near } = THEMES[name];
  const layer = (/** @type {(x: number, y: number) => string | false} */ colorAt) => new Picture(384, 256).paint(colorAt);
  const shapes = {
    meadow: [
      layer((x, y) => y > 140 + ridge(x, 10, 14, 7, 0, 3) && far),
      layer((x, y) => y > 186 + ridge(x, 5, 0, 6) - spires(x, 24, 50, 3.6) + (y % 7) * 0.9 && near)],
    cave: [
      layer((x, y) => (y < 46 + ridge(x, 8, 9) + spires(x, 48, 90, 4) || y > 180 + ridge(x, 6, 0, 9) - spires(x, 64, 90, 3.4)) && far),
      layer((x, y) => (y < 20 + ridge(x, 0, 7, 5) + spires(x, 32, 56, 4) || y > 206 + ridge(x, 7, 5) - spires(x, 96, 70, 3)) && near)],
    tower: [
      layer((x, y) => y > 168 + ridge(x, 7, 6) - Math.sqrt(Math.max(0, 256 - ((x % 32) - 16) ** 2)) * 0.7 && far),
      layer((x, y) => y > 205 + ridge(x, 4, 5) - spires(x, 64, 130, 7) && near)],
  }[name];
  return {
    sky: layer((x, y) => (name !== "cave" && y < 150 && noise(x, y) > 0.9975 ? "cfd0ff" : sky[Math.min(4, Math.floor(y / 38 + ((x + y) % 2) * 0.12))])),
    far: shapes[0],
    near: shapes[1],
  };
}

/** @param {string} name @param {Picture} picture */
function saveBoth(name, picture) {
  save(`games/moonwell/maps/art/${name}.png`, picture.png());
  save(`games/moonwell/maps/art/${name}.aseprite`, aseprite({ still: [100, picture] }));
}

const names = /** @type {Theme[]} */ (Object.keys(THEMES));
export const sheet = new Picture(256, 32 * names.length);
names.forEach((name, row) => {
  tiles(name).forEach((tile, i) => sheet.place(tile, (i % 16) * 16, row * 32 + (i & 16)));
  for (const [part, picture] of Object.entries(backdrops(name))) saveBoth(`${name}-${part}`, picture);
});
saveBoth("tiles", sheet);
save("templates/platformer/maps/art/tiles.png", sheet.png());

// The figures and things of Moonwell.
import { aseprite, noise, Picture, save } from "./picture.mjs";

const INK = {
  k: "171225", w: "fffbe8", f: "f7e3c3", o: "e8a050", n: "f08ca0", y: "ffd866", Y: "f0a23c", r: "e8505a", R: "a3304f",
  p: "6c4bb8", P: "9b78ee", c: "3f7fc4", C: "2c5496", t: "7fe3e0", T: "3ba6b8", b: "8a5a44", B: "5c3a36", l: "c08a5a", g: "9aa0c0", G: "5a5f84",
};

/** @param {string} rows */
const drawn = (rows, width = 16, height = 16, left = 1, top = 1) => new Picture(width, height).stamp(rows, INK, left, top).outline();

const PIP = `
  .....Pp.........
  ......Ppp.......
  ......Pppp......
  .....PPpppp.....
  .....yyyYyy.....
  ..PPPppppppppp..
  ....oofffffo....
  ....offkfffkf...
  ....offkfffkf...
  ....onfffnfff...
  .....rrrrrrr....
  ...rrRccccc.....
  .....cccccfc....
  .....CccccccC...`;
const TAILS = ["o... o... .oo. ...o", ".... .o.. .o.. ..oo", ".... .... ooo. ...o"];

/** @param {string} legs @param {number} lift @param {number} tail */
const pip = (legs, lift, tail) => new Picture(20, 20).stamp(legs, INK, 6, 16).stamp(TAILS[tail], INK, 3, 13 - lift).stamp(PIP, INK, 2, 3 - lift).outline();
const STAND = "..f..f... ..f..f... ..ff.ff..";

/** @param {string} legs @param {number} top */
const beetle = (legs, top) => new Picture(18, 16).stamp(legs, INK, 3, 13).stamp(`
  ....rrrrr......y
  ..rrnnrrrrr...y.
  .rrnrrrRRrrr.y..
  .rrrrrrRRrrGGGG.
  rrRRrrrrrrGGwkGG
  rrRRrrrrRrGGwkGG
  RrrrrrrrrrGGGGG.
  .RRRRRRRRRRGGG..`, INK, 1, top).outline();

/** @param {number} turn @param {string} body @param {string} tips @param {boolean} eyes */
function prickly(turn, body, tips, eyes) {
  const picture = new Picture(18, 18).paint((x, y) => {
    const away = Math.hypot(x - 8.5, y - 9.5);
    return away < 4.6 ? body : away < 5.4 + 2.6 * Math.cos(9 * Math.atan2(y - 9.5, x - 8.5) + turn) && tips;
  });
  return picture.stamp(eyes ? "wk.wk wk.wk" : ".ww. wwww wwww .ww.", INK, 7, 8).outline();
}

/** A moth of any size. @param {number} size @param {number} spread from 0, with wings folded, to 1 */
function moth(size, spread, wing = INK.P, dazed = false) {
  const picture = new Picture(size * 20, size * 16);
  const oval = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ wide, /** @type {number} */ tall, /** @type {string} */ color) =>
    [-1, 1].forEach((side) => picture.oval(size * (10 + side * x), size * y, size * wide, size * tall, color));
  const reach = 3 + 2 * spread;
  const top = 9 - 3.5 * spread;
  oval(reach - 1, 11, 2.6, 2.6, INK.p);
  oval(reach, top, 2.5 + 1.3 * spread, 3.4, wing);
  oval(reach + 0.6, top, 1.5, 1.5, INK.y);
  if (size > 1) oval(reach + 0.6, top, 0.7, 0.7, INK.R);
  oval(0, 10.5, 2, 3.8, INK.f);
  for (let band = 0; size > 1 && band < 3; band++) oval(0, 10.4 + band * 1.3, 1.8 - band * 0.3, 0.25, INK.o);
  oval(0, 6.5, 2.6, 2.3, INK.w);
  for (let i = 0; i < 4; i++) oval(1 + i * 0.5, 4.2 - i * 0.7, 0.55, 0.55, INK.o);
  oval(1.4, 6.5, 0.7, dazed ? 0.25 : 0.9, INK.k);
  return picture.outline();
}

/** @param {string} flame */
const lantern = (flame) => new Picture(16, 32).box(3, 8, 2, 23, INK.B).box(3, 8, 1, 23, INK.b).box(3, 7, 9, 2, INK.b).box(2, 29, 4, 2, INK.G)
  .stamp(`...G... ..GGG.. .GGGGG. ${flame} .GGGGG.`, INK, 7, 9).outline();

/** @param {number} squash */
const mushroom = (squash) => new Picture(18, 16).oval(9, 10 + squash, 7.5, 5 - squash / 2, INK.r).paint((_, y) => y > 10 + squash && "00000000")
  .box(7, 11 + squash, 4, 4 - squash, INK.f).stamp("....ww..... ....ww..... w........ww ww.......ww", INK, 3, 6 + Math.ceil(squash * 1.2)).outline();

/** @param {string} eyes */
const owl = (eyes) => drawn(`
  .b........b.
  .bb.bbbb.bb.
  .bbbbbbbbbb.
  .bwwwbbwwwb.
  ${eyes}
  .bwwwYYwwwb.
  BbbbbbYbbbbB
  BBbllllllbBB
  BBlflflflbBB
  BBblflflflBB
  .BblllllllB.
  ..bbllllbb..
  ...bbbbbb...
  ...Y.Y.Y.Y..`, 16, 16, 2);

/** @param {number} frame */
const gate = (frame) => new Picture(28, 32).oval(14, 14, 13, 13, INK.G).box(1, 14, 26, 18, INK.G)
  .paint((x, y) => (y > 13 ? Math.abs(x - 13.5) < 12.5 : Math.hypot(x - 13.5, y - 13.5) < 12) && y % 6 !== 2 && INK.g)
  .paint((x, y) => (y > 13 ? Math.abs(x - 13.5) < 8.5 : Math.hypot(x - 13.5, y - 13.5) < 8.5)
    && [INK.C, INK.c, INK.t, INK.c][Math.floor(Math.hypot(x - 13.5, y - 19) / 2 + frame + noise(x, y) * 0.7) % 4]).outline();

/** @param {number} width */
const drop = (width) => new Picture(12, 14).paint((x, y) => {
  const half = (y < 8 ? (y - 0.5) / 1.9 : Math.sqrt(Math.max(0, 20 - (y - 7.5) ** 2))) * width;
  return y < 13 && Math.abs(x - 5.5) < half && (x === 5 && y > 5 && y < 9 ? INK.w : y > 9 || x > 7 ? INK.T : INK.t);
}).outline();

/** @type {Record<string, Parameters<typeof aseprite>[0]>} */
export const SPRITES = {
  pip: {
    idle: [420, pip(STAND, 0, 0), pip(STAND, -1, 1)],
    run: [85, pip("..f...f.. .f.....f. ff.....ff", 0, 2), pip("...ff.... ..fff.... ....ff...", 1, 1), pip("..f..f... .f....f.. .ff...ff.", 0, 2), pip("...ff.... ...fff... ...f.....", 1, 1)],
    jump: [100, pip("..f...ff. .ff......", 1, 2)],
    fall: [100, pip("..f...f.. ..f....f. .f.......", 1, 0)],
  },
  beetle: { walk: [140, beetle(".G...G...G. G...G...G..", 5), beetle(".G...G...G. ..G...G...G", 6)] },
  urchin: { walk: [120, ...[0, 2, 4].map((turn) => prickly(turn, INK.p, INK.w, true))] },
  cinder: { roll: [70, ...[0, 2, 4].map((turn) => prickly(turn, INK.y, INK.r, false))] },
  moth: { fly: [90, ...[1, 0.5, 0, 0.5].map((spread) => moth(1, spread))] },
  queen: { fly: [110, ...[1, 0.6, 0.1, 0.6].map((spread) => moth(3, spread, INK.n))], dazed: [300, moth(3, 0, INK.n, true), moth(3, 0.15, INK.n, true)] },
  drop: { spin: [150, drop(1), drop(1), drop(0.7), drop(0.35), drop(0.7)] },
  lantern: {
    cold: [100, lantern(".GCCCG. .GCcCG. .GCCCG. .GCCCG.")],
    lit: [160, lantern(".GYyYG. .GywyG. .GywyG. .GYyYG."), lantern(".GYYYG. .GYyyG. .GywyG. .GyyYG.")],
  },
  mushroom: { idle: [100, mushroom(0)], bounce: [70, mushroom(3), mushroom(1), mushroom(-1)] },
  owl: { idle: [450, ...Array.from({ length: 5 }, () => owl(".bwkwbbwkwb.")), owl(".bBBBbbBBBb.")] },
  gate: { glow: [140, ...[3, 2, 1, 0].map(gate)] },
  sign: { idle: [100, drawn("llllllllllll lBBBlBBlBBBb llllllllllll lBBlBBBBlBlb llllllllllll bbbbbbbbbbbb .....bB..... .....bB..... .....bB..... .....bB.....", 16, 16, 2, 6)] },
  crystal: { idle: [100, drawn(".....w...... ....wtT..... ....wtT..... ....wtT..w.. .w..wtT.wtT. wtT.wtT.wtT. wtT.wtTwttT. .wtTwtTwtT.. .wtTttTttT..", 16, 16, 2, 7)] },
  lift: { idle: [100, new Picture(48, 10).box(1, 1, 46, 6, INK.G).box(1, 1, 46, 2, INK.g).box(5, 7, 38, 2, INK.C).paint((x, y) => y > 3 && y < 6 && x % 10 > 1 && x % 10 < 6 && INK.t).outline()] },
  moon: { idle: [100, new Picture(44, 44).oval(22, 22, 22, 22, "fff3c430").oval(22, 22, 18, 18, "fff3c4").oval(15, 16, 4, 4, "eedca4").oval(28, 27, 5, 5, "eedca4").oval(17, 30, 2, 2, "eedca4").oval(28, 13, 2, 2, "eedca4")] },
};

for (const [name, tags] of Object.entries(SPRITES)) save(`games/moonwell/images/${name}.aseprite`, aseprite(tags));
save("templates/platformer/images/pip.aseprite", aseprite(SPRITES.pip));
save("templates/platformer/images/drop.aseprite", aseprite(SPRITES.drop));

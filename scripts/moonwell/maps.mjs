// Turns the drafts into Tiled maps. From then on, the maps are edited in Tiled.
import { LAYOUTS, STARTER } from "./layouts.mjs";
import { noise, save } from "./picture.mjs";
import { THEMES, TILE } from "./scenery.mjs";

/** @typedef {import("./layouts.mjs").Layout} Layout */

const LEAST_ROWS = 14;
/** @type {Record<string, string>} */
const CLASSES = { P: "Hero", o: "Drop", b: "Beetle", u: "Urchin", m: "Moth", S: "Mushroom", "*": "Crystal", C: "Lantern", D: "Gate", Q: "Queen", W: "Owl", L: "Lift", V: "Lift" };

/** The rooms joined into rows. A cave gets a roof. @param {Layout} layout */
export function rowsOf({ rooms, theme }) {
  const parts = rooms.map((room) => room.trim().split("\n"));
  const height = Math.max(LEAST_ROWS, ...parts.map((part) => part.length + (theme === "cave" ? 1 : 0)));
  const cells = Array.from({ length: height }, (_, y) => parts.flatMap((part) => {
    const above = height - part.length;
    // What hangs from a room's top reaches the roof.
    return [...(y < above ? part[0].replace(/[^#]/g, ".") : part[y - above])];
  }));
  const roof = (/** @type {number} */ x) => (theme === "cave" ? 1 + Math.floor(noise(Math.floor(x / 3), 5) * 2) : 0);
  return cells.map((row, y) => row.map((cell, x) => (y < roof(x) ? "#" : cell)).join(""));
}

const escaped = (/** @type {string} */ text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

/** @param {Record<string, string | number | boolean>} values */
function properties(values) {
  const items = Object.entries(values).map(([name, value]) =>
    `<property name="${name}"${{ number: ' type="float"', boolean: ' type="bool"' }[String(typeof value)] ?? ""} value="${escaped(String(value))}"/>`);
  return items.length > 0 ? `<properties>${items.join("")}</properties>` : "";
}

function tileset() {
  const special = Object.keys(THEMES).flatMap((_, row) => {
    const id = (/** @type {number} */ tile) => row * 32 + tile;
    const shape = (/** @type {number} */ tile, /** @type {string} */ points) =>
      `<tile id="${id(tile)}"><objectgroup><object id="1" x="0" y="0"><polygon points="${points}"/></object></objectgroup></tile>`;
    const hurts = (/** @type {number} */ tile, more = "") => `<tile id="${id(tile)}">${properties({ hurts: true })}${more}</tile>`;
    const waves = [0, 1].map((frame) => `<frame tileid="${id(TILE.brew + frame)}" duration="400"/>`).join("");
    return [shape(TILE.rise, "0,16 16,0 16,16"), shape(TILE.fall, "0,0 16,16 0,16"), hurts(TILE.thorns), hurts(TILE.deep), hurts(TILE.brew, `<animation>${waves}</animation>`)];
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="art/tiles.png" width="256" height="96"/>
 ${special.join("\n ")}
</tileset>
`;
}

/** @param {Layout} layout */
function tmx(layout) {
  const rows = rowsOf(layout);
  const [width, height] = [rows[0].length, rows.length];
  const at = (/** @type {number} */ x, /** @type {number} */ y) => rows[Math.max(0, Math.min(height - 1, y))][Math.max(0, Math.min(width - 1, x))];
  const first = 1 + Object.keys(THEMES).indexOf(layout.theme) * 32;
  let [layers, objects] = [0, 0];

  /** @param {string} name @param {(cell: string, x: number, y: number) => number | false | undefined} tileAt */
  function layer(name, tileAt) {
    const csv = rows.map((row, y) => [...row].map((cell, x) => tileAt(cell, x, y)).map((tile) => (typeof tile === "number" ? first + tile : 0)).join(","));
    return `<layer id="${++layers}" name="${name}" width="${width}" height="${height}"><data encoding="csv">\n${csv.join(",\n")}\n</data></layer>`;
  }

  /** @param {string} cell @param {number} x @param {number} y */
  function ground(cell, x, y) {
    if (cell !== "#") return { "/": TILE.rise, "\\": TILE.fall }[cell];
    const open = [at(x, y - 1), at(x + 1, y), at(x, y + 1), at(x - 1, y)].reduce((bits, next, side) => bits | ("#/\\".includes(next) ? 0 : 1 << side), 0);
    return { "/": TILE.underRise, "\\": TILE.underFall }[at(x, y - 1)] ?? (open === 0 && noise(x, y) < 0.5 ? TILE.fill : open);
  }

  /** @param {string} cell @param {number} x @param {number} y */
  function decor(cell, x, y) {
    if (cell === "^") return TILE.thorns;
    if (cell === "~") return at(x, y - 1) === "~" ? TILE.deep : TILE.brew;
    return cell === "." && at(x, y + 1) === "#" && layout.theme !== "tower" && noise(x, y) < 0.4 && TILE.decor + Math.floor(noise(y, x) * 4);
  }

  /** @param {string} type @param {number} x @param {number} y @param {Record<string, string | number>} values */
  const object = (type, x, y, values) =>
    `<object id="${++objects}" name="${type.toLowerCase()}" type="${type}" x="${x * 16 + 8}" y="${y * 16 + 8}">${properties(values)}<point/></object>`;
  const run = (/** @type {(step: number) => string} */ cellAt, /** @type {string} */ mark) => Array.from({ length: 99 }, (_, i) => cellAt(i + 1)).findIndex((cell) => cell !== mark);
  const things = rows.flatMap((row, y) => [...row].flatMap((cell, x) => {
    if (/\d/.test(cell)) return object("Sign", x, y, { text: layout.signs?.[Number(cell) - 1] ?? "" });
    // A lift's top is that of its cell.
    if (cell === "L") return object("Lift", x + 0.5, y - 0.25, { dx: run((step) => at(x + step, y), "-") - 1 });
    if (cell === "V") return object("Lift", x, y - 0.25, { dy: -run((step) => at(x, y - step), "|") });
    return cell in CLASSES ? object(CLASSES[cell], x, y, cell === "W" && layout.owl ? { text: layout.owl } : {}) : [];
  }));
  const backdrops = Object.entries(layout.director ? { sky: 0, far: 0.15, near: 0.35 } : {}).map(([part, parallax]) =>
    `<imagelayer id="${++layers}" name="${part}" offsety="-108" parallaxx="${parallax}" parallaxy="0" repeatx="1"><image source="art/${layout.theme}-${part}.png" width="384" height="256"/></imagelayer>`);
  const content = [
    ...backdrops,
    layer("decor", decor),
    layer("one_way", (cell, x, y) => cell === "=" && TILE.plank + (at(x - 1, y) !== "=" ? 0 : at(x + 1, y) === "=" ? 1 : 2)),
    layer("solid", ground),
    `<objectgroup id="${++layers}" name="things">\n  ${[...things, ...(layout.director ? [object(layout.director, 0, 0, layout.properties)] : [])].join("\n  ")}\n </objectgroup>`,
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${width}" height="${height}" tilewidth="16" tileheight="16" infinite="0" backgroundcolor="#${THEMES[layout.theme].sky[1]}" nextlayerid="${layers + 1}" nextobjectid="${objects + 1}">
 <tileset firstgid="1" source="tiles.tsx"/>
 ${content.join("\n ")}
</map>
`;
}

for (const [name, layout] of Object.entries(LAYOUTS)) save(`games/moonwell/maps/${name}.tmx`, tmx(layout));
save("games/moonwell/maps/tiles.tsx", tileset());
save("templates/platformer/maps/level.tmx", tmx(STARTER));
save("templates/platformer/maps/tiles.tsx", tileset());

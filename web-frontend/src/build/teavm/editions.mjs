// The editions of the engine that are smaller than the whole. Each is cut from the one output of TeaVM.
import { count, expected } from "./tree.mjs";

/** @import { Module } from "./tree.mjs" */
/** @typedef {{ name: string, without: string[] }} Edition */

const NOT_2D = ["mesh", "boxes", "kinds"];
const NOT_BASIC = ["physics", "particle", "tilemap", "looper", "light", "ui", "systems", ...NOT_2D];

/** From the smallest up, and each has all that the one before has. The names are those of `FeatureName`. @type {Edition[]} */
export const EDITIONS = [
  { name: "small", without: ["animation", "time", "libraries", "audio", "image", "camera", "shapes", "effects", "sheets", ...NOT_BASIC] },
  { name: "basic", without: NOT_BASIC },
  { name: "2d", without: NOT_2D },
];

/** What the rest of the engine makes only in a game that uses the feature. @type {Record<string, string[]>} */
const MADE_FOR = {
  mesh: ["MeshPainter"],
  tilemap: ["TilePainter"],
  animation: ["SpriteAnimation"],
  audio: ["WebAudioOutput", "SoundAsset"],
  effects: ["EffectPainter", "LightPainter", "CustomProgram"],
  sheets: ["SpriteSheet", "BitmapFont"],
};

/** The readers of files by which a game needs the feature. @type {Record<string, string[]>} */
const READ_FOR = { kinds: ["VedutaManifest.read"] };

/**
 * Empties the features' lines in `Edition.java`, which then puts refusals in their place.
 * @param {Module} module @param {string[]} features @returns {string[]} the classes that can no longer be made
 */
export function leaveOut(module, features) {
  const edition = module.classNamed("Edition");
  const lines = [...module.statements.keys()].filter((name) => name.startsWith(`${edition}$`) && name.endsWith("_run"));
  for (const feature of features) {
    const own = new RegExp(`^[a-z]+_(${feature}Feature(__init_.*)?|FeatureName_${feature})$`, "i");
    const found = lines.filter((line) => count(module.statements.get(line), (node) => own.test(node.name ?? "")) > 0);
    if (found.length !== 1) throw new Error(`${found.length} lambdas of Edition.java make the feature '${feature}', where one must`);
    module.redefine(found[0], "() => {}");
    for (const reader of READ_FOR[feature] ?? []) {
      module.redefine(expected([...module.statements.keys()].find((name) => name.endsWith(`_${reader.replace(".", "_")}`)), reader), "() => $leftOut()");
    }
  }
  // The inspector and the timeline are for `serve`, which has the whole engine.
  return ["DevTools", ...features.flatMap((feature) => MADE_FOR[feature] ?? [])].map((name) => module.classNamed(name));
}

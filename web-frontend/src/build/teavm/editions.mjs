// The editions of the engine that are smaller than the whole. Each is cut from the one output of TeaVM.
import { count } from "./tree.mjs";

/** @import { Module } from "./tree.mjs" */
/** @typedef {{ name: string, without: string[] }} Edition */

const NOT_2D = ["mesh", "boxes", "kinds"];

/** From the smallest up, and each has all that the one before has. The names are those of `FeatureName`. @type {Edition[]} */
export const EDITIONS = [
  { name: "basic", without: ["physics", "particle", "tilemap", "looper", "light", "ui", "systems", ...NOT_2D] },
  { name: "2d", without: NOT_2D },
];

/** What is made only for a frame that this feature has drawn in. @type {Record<string, string[]>} */
const PAINTERS = { mesh: ["MeshPainter"], tilemap: ["TilePainter"], ui: ["WidgetLook"] };

/**
 * Empties the features' lines in `Edition.java`, which then puts refusals in their place.
 * @param {Module} module @param {string[]} features @returns {string[]} the classes that can no longer be made
 */
export function leaveOut(module, features) {
  const edition = module.classNamed("Edition");
  const lines = [...module.statements.keys()].filter((name) => name.startsWith(`${edition}$`));
  for (const feature of features) {
    const type = module.classNamed(`${feature[0].toUpperCase()}${feature.slice(1)}Feature`);
    const found = lines.filter((line) => count(module.statements.get(line), (node) => node.name === type || node.name?.startsWith(`${type}__init_`)) > 0);
    if (found.length !== 1) throw new Error(`${found.length} lambdas of Edition.java make the feature '${feature}', where one must`);
    module.redefine(found[0], "() => {}");
  }
  // The inspector and the timeline are for `serve`, which has the whole engine.
  return ["DevTools", ...features.flatMap((feature) => PAINTERS[feature] ?? [])].map((name) => module.classNamed(name));
}

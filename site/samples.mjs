// Turns a sample of the manual into a link that opens it in the playground.

/** Their examples need an editor's files, which only the command converts. */
const NEED_FILES = ["tiled.md", "ldtk.md", "aseprite.md", "models.md", "terrain.md", "shapes.md"];

/** @typedef {{ info: string, content: string }} Fence */

/** The path of a fence's file in its game, and which of the page's games that is. @param {Fence} fence */
export function placeOf({ info }) {
  const [, game = "", path = ""] = /file=(as-\w+\/)?(\S+)/.exec(info) ?? [];
  return { game, path };
}

/**
 * What follows `#` in the playground's address, or null.
 * @param {Fence} fence @param {Fence[]} fences all of its page @param {string} page
 */
export function linkTo(fence, fences, page) {
  if (!fence.info.startsWith("lua") || NEED_FILES.includes(page)) return null;
  const { game, path } = placeOf(fence);
  if (!path) return `code=${encodeURIComponent(fence.content)}`;
  const files = new Map([[path, ""]]);
  for (const other of [...fences, fence]) {
    const place = placeOf(other);
    if (place.path && place.game === game) files.set(place.path, other.content);
  }
  const parts = [...files].map(([name, content]) => `file=${encodeURIComponent(name)}&code=${encodeURIComponent(content)}`);
  return [...(page === "tutorial.md" ? ["example=components"] : []), ...parts].join("&");
}

// Writes the notices that travel with the engine in every export.
import fs from "node:fs";

const inRoot = (/** @type {string} */ path) => new URL(`../../../${path}`, import.meta.url);
const read = (/** @type {string} */ path) => fs.readFileSync(inRoot(path), "utf8").trim();

const bundled = /^## In the engine bundles\s+([^]*?)^## /m.exec(read("THIRD-PARTY.md"))?.[1].trim();
if (!bundled) throw new Error('THIRD-PARTY.md has no section "In the engine bundles"');
const texts = [...new Set(bundled.match(/licenses\/[\w.-]+/g))].map((path) => `${path}\n\n${read(path)}`);
const parts = [`The Moonbrew engine. These terms are not those of the game.\n\n${read("LICENSE")}`, `It includes:\n\n${bundled}`, ...texts];
fs.mkdirSync(inRoot("web-frontend/target/bundle"), { recursive: true });
fs.writeFileSync(inRoot("web-frontend/target/bundle/moonbrew-notices.txt"), `${parts.join("\n\n\n")}\n`);

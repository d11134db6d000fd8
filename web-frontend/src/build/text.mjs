// Bundles HarfBuzz, bidi-js and linebreak as moonbrew-text.js.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { harfBuzzAsJavaScript } from "./harfbuzz.mjs";

const inModule = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const harfBuzz = await harfBuzzAsJavaScript(fs.readFileSync(inModule("src/main/js/text/shaper.js"), "utf8"));

const { outputFiles } = await build({
  entryPoints: [inModule("src/main/js/text/libraries.js")],
  write: false,
  bundle: true,
  format: "iife",
  globalName: "libraries",
  target: "es2022",
  minify: true,
  plugins: [
    {
      name: "harfbuzz",
      setup(bundler) {
        bundler.onResolve({ filter: /^moonbrew:harfbuzz$/ }, ({ path }) => ({ path, namespace: "made" }));
        bundler.onLoad({ filter: /./, namespace: "made" }, () => ({ contents: harfBuzz }));
      },
    },
  ],
  logLevel: "error",
});

/** The file leaves its exports under a symbol of this name, so that an engine never takes those of another build. */
export const textVersion = createHash("sha256").update(outputFiles[0].text).digest("hex").slice(0, 8);

fs.mkdirSync(inModule("target/bundle"), { recursive: true });
fs.writeFileSync(
  inModule("target/bundle/moonbrew-text.js"),
  `/*! Moonbrew's text libraries: HarfBuzz, bidi-js and linebreak. See moonbrew-notices.txt. */
(()=>{${outputFiles[0].text}globalThis[Symbol.for("moonbrew-text ${textVersion}")]??=libraries})();\n`,
);

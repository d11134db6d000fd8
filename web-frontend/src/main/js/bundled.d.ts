// TeaVM's output, which the bundler supplies under this name.
declare module "moonbrew:engine" {
  type Engine = import("./engine").Engine;
  export const install: Engine["install"];
  export const layout: Engine["layout"];
  export const open: Engine["open"];
  export const runScript: Engine["runScript"];
  type OfOne = (x: number) => number;
  export const sin: OfOne, cos: OfOne, tan: OfOne, asin: OfOne, acos: OfOne, exp: OfOne;
  export const sinh: OfOne, cosh: OfOne, tanh: OfOne, log: OfOne, log2: OfOne, log10: OfOne;
  export const atan2: (y: number, x: number) => number, pow: (base: number, exponent: number) => number;
}

// HarfBuzz's C functions, which the bundler supplies under this name.
declare module "moonbrew:harfbuzz" {
  export function instantiate(imports: object): Record<string, (...values: number[]) => number> & { memory: WebAssembly.Memory };
}

/** The version in pom.xml, which the bundler writes in. */
declare const MOONBREW_VERSION: string;
/** Tells this build's `moonbrew-docs.js` from another's. */
declare const MOONBREW_DOCS: string;
/** The same for `moonbrew-text.js`. */
declare const MOONBREW_TEXT: string;
/** The address of this edition's second file, from the first. The whole engine's is empty. */
declare const MOONBREW_TOOLS: string;
/** Whether this edition has the feature `ui`. */
declare const MOONBREW_WIDGETS: boolean;
/** How many features this edition leaves out. */
declare const MOONBREW_LACKING: number;

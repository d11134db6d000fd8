declare module "fengari/src/lparser.js" {
  /** As patched by src/build/fengari.mjs. */
  export function luaY_parser(
    parser: { nCcalls: number; message: string },
    input: { zgetc(): number },
    buffer: { buffer: Uint8Array; n: number },
    name: string,
  ): import("./support.js").Proto;
}

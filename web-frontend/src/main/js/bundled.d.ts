// TeaVM's output, which the bundler supplies under this name.
declare module "moonbrew:engine" {
  type Engine = import("./engine").Engine;
  export const install: Engine["install"];
  export const layout: Engine["layout"];
  export const open: Engine["open"];
  export const runScript: Engine["runScript"];
}

/** The version in pom.xml, which the bundler writes in. */
declare const MOONBREW_VERSION: string;

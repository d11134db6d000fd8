// Loading code: `load`, `loadfile`, `dofile`, `require` and `package`. Source text only, from the host's files.
import { loadChunk, sourceOfFile } from "../front/load.js";
import { truthy } from "../values/objects.js";
import { Table } from "../values/table.js";
import { checkFunction, checkString, library, optionalString } from "../vm/arguments.js";
import { callback, callbackAll, protectedCall } from "../vm/calls.js";
import { libraryError, Raised, spend } from "../vm/errors.js";
import { collect, newTable, pair, vm } from "../vm/machine.js";
import { asString, getIndex } from "../vm/operations.js";
import { callYielding } from "../vm/yielding.js";
import { tableOf } from "./tables.js";

/** @import { LuaFunction, Value } from "../values/objects.js" */

/** @param {string} source @param {string} name @param {string} mode @param {Value} environment */
function loadText(source, name, mode, environment) {
  const kind = source[0] === "\x1b" ? "binary" : "text";
  if (!mode.includes(kind[0])) return `attempt to load a ${kind} chunk (mode is '${mode}')`;
  return loadChunk(source, name, environment);
}

/** @param {string} path @param {string} mode @param {Value} environment */
function loadFile(path, mode, environment) {
  const bytes = vm.state.host.readFile(path);
  if (bytes === null) return `cannot open ${path}: No such file or directory`;
  return loadText(sourceOfFile(bytes), `@${path}`, mode, environment);
}

/** @param {LuaFunction | string} loaded */
const chunkOrMessage = (loaded) => (typeof loaded === "string" ? pair(undefined, loaded) : loaded);

/** @param {Value} path */
function fileToRun(path) {
  const loaded = loadFile(checkString(path, 1), "bt", vm.state.globals);
  if (typeof loaded === "string") throw new Raised(loaded);
  return loaded;
}

export const loaders = library("", {
  load(chunk, name, mode, environment) {
    let source = asString(chunk);
    const chunkName = optionalString(name, 2, source ?? "=(load)");
    const allowed = optionalString(mode, 3, "bt");
    for (let text = ""; source === undefined; spend(1)) {
      const [ok, piece] = collect([], protectedCall(this, checkFunction(chunk, 1), [], undefined));
      if (!ok) return pair(undefined, piece);
      if (piece === undefined || piece === "") source = text;
      else if (asString(piece) === undefined) return pair(undefined, libraryError("reader function must return a string").value);
      else text += asString(piece);
    }
    return chunkOrMessage(loadText(source, chunkName, allowed, arguments.length > 3 ? environment : vm.state.globals));
  },

  loadfile(path, mode, environment) {
    const globals = arguments.length > 2 ? environment : vm.state.globals;
    return chunkOrMessage(loadFile(checkString(path, 1), optionalString(mode, 2, "bt"), globals));
  },

  dofile(path) {
    return callYielding(this, fileToRun(path), [], (returned) => returned);
  },
});

loaders.dofile.native.yieldable = true;

/** @param {string} name @param {string} templates @param {string} separator @param {string} replacement @returns {[string | undefined, string]} the path, or what was tried */
function searchPath(name, templates, separator, replacement) {
  const file = separator === "" ? name : name.split(separator).join(replacement);
  const paths = templates.split("?").join(file).split(";");
  const found = paths.find((path) => vm.state.host.readFile(path) !== null);
  return [found, paths.map((path) => `no file '${path}'`).join("\n\t")];
}

/** The `package` table and `require` of the current state. */
export function newPackageLibrary() {
  const { loaded } = vm.state;
  const preload = newTable();
  const searchers = newTable();
  const table = tableOf({ loaded, preload, searchers, path: "?.lua;?/init.lua", cpath: "", config: "/\n;\n?\n!\n-\n" });

  const { require, searchpath, fromPreload, fromFile } = library("", {
    fromPreload(name) {
      const loader = getIndex(preload, checkString(name, 1), callback);
      return loader === undefined ? `no field package.preload['${name}']` : pair(loader, ":preload:");
    },

    fromFile(name) {
      const templates = table.get("path");
      if (typeof templates !== "string") throw libraryError("'package.path' must be a string");
      const [path, tried] = searchPath(checkString(name, 1), templates, ".", "/");
      if (path === undefined) return tried;
      const chunk = loadFile(path, "bt", vm.state.globals);
      if (typeof chunk === "string") throw libraryError(`error loading module '${name}' from file '${path}':\n\t${chunk}`);
      return pair(chunk, path);
    },

    searchpath(name, templates, separator, replacement) {
      const [path, tried] = searchPath(
        checkString(name, 1), checkString(templates, 2), optionalString(separator, 3, "."), optionalString(replacement, 4, "/"));
      return path ?? pair(undefined, tried);
    },

    require(module) {
      const name = checkString(module, 1);
      const known = getIndex(loaded, name, callback);
      if (truthy(known)) return known;
      const list = table.get("searchers");
      if (!(list instanceof Table)) throw libraryError("'package.searchers' must be a table");
      let tried = "";
      for (const searcher of list.boxedItems().slice()) {
        const [loader, data] = collect([], callbackAll(searcher, [name]));
        if (typeof loader === "string") tried += `\n\t${loader}`;
        if (loader?.code === undefined) continue;
        loaded.set(name, callback(loader, [name, data]) ?? loaded.get(name) ?? true);
        return pair(loaded.get(name), data);
      }
      throw libraryError(`module '${name}' not found:${tried}`);
    },
  });
  searchers.append(fromPreload);
  searchers.append(fromFile);
  return { table: tableOf({ searchpath }, table), require };
}

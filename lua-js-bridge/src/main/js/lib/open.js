// Puts the standard library into a new state.
import { INTRINSICS } from "../tiers/request.js";
import { next } from "../vm/loops.js";
import { vm } from "../vm/machine.js";
import { base } from "./base.js";
import { coroutine } from "./coroutine.js";
import { debug } from "./debug.js";
import { newIoLibrary } from "./io.js";
import { math, mathConstants, seedRandom } from "./math.js";
import { loaders, newPackageLibrary } from "./modules.js";
import { os } from "./os.js";
import { seed } from "./random.js";
import { string, stringMetamethods } from "./string.js";
import { table } from "./table.js";
import { tableOf } from "./tables.js";
import { charpattern, utf8 } from "./utf8.js";

/** For `vm.state`. */
export function openLibraries() {
  const { state } = vm;
  for (const { native } of [base, math, string, table].flatMap(Object.values)) {
    native.intrinsic = INTRINSICS.indexOf(native.name);
  }
  const { table: packageTable, require } = newPackageLibrary();
  const modules = {
    _G: state.globals,
    coroutine: tableOf(coroutine),
    debug: tableOf(debug),
    io: tableOf(newIoLibrary()),
    math: tableOf({ ...math, ...mathConstants }),
    os: tableOf(os),
    package: packageTable,
    string: tableOf(string),
    table: tableOf(table),
    utf8: tableOf({ ...utf8, charpattern }),
  };
  tableOf(modules, state.loaded);
  tableOf({ ...base, ...loaders, ...modules, next, require, _VERSION: "Lua 5.4" }, state.globals);
  state.stringMeta = tableOf({ __index: modules.string, ...stringMetamethods });
  seedRandom(0, 0);
  seed(state.spareRandom, 0, 1);
}

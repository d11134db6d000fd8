// Coroutines. Each is a list of interpreter frames, which `resume` runs and `yield` leaves.
import { Coroutine, nativeFunction } from "../values/objects.js";
import { argumentTypeError, checkFunction, library } from "../vm/arguments.js";
import { handle, nest } from "../vm/calls.js";
import { libraryError, Raised } from "../vm/errors.js";
import { execute } from "../vm/frames.js";
import { pair, PENDING, prepend, spread, vm } from "../vm/machine.js";
import { stackLevels, where } from "../vm/stack.js";

/** @import { LuaFunction, Value } from "../values/objects.js" */

/** As in `lua5.4`, coroutines that resume each other nest about this deep. */
const MAX_NESTED_RESUMES = 195;
let nestedResumes = 0;

/** How many levels of a failed coroutine are kept for `debug.traceback`. */
const KEPT_LEVELS = 100;

/** @param {Coroutine} coroutine @param {Value[]} args @returns {Value} what it yielded or returned, or a Raised */
function resume(coroutine, args) {
  if (coroutine.status !== "suspended") {
    return new Raised(`cannot resume ${coroutine.status === "dead" ? "dead" : "non-suspended"} coroutine`);
  }
  if (nestedResumes >= MAX_NESTED_RESUMES) return new Raised("C stack overflow");
  const { state, frame, depth, base, nesting } = vm;
  const { running: resumer } = state;
  const { body } = coroutine;
  nest();
  nestedResumes++;
  resumer.status = "normal";
  state.running = coroutine;
  coroutine.status = "running";
  coroutine.body = undefined;
  vm.base = depth;
  vm.frame = coroutine.frame;
  coroutine.frame = null;
  try {
    const returned = body === undefined ? execute(null, spread(args), null) : execute(null, body, args);
    coroutine.status = returned === PENDING ? "suspended" : "dead";
    coroutine.frame = vm.frame;
    vm.yielding = false;
    return returned === PENDING ? vm.yielded : returned;
  } catch (thrown) {
    coroutine.status = "dead";
    coroutine.failure = { value: handle(thrown, undefined), levels: stackLevels(KEPT_LEVELS) };
    return new Raised(coroutine.failure.value);
  } finally {
    nestedResumes--;
    resumer.status = "running";
    state.running = resumer;
    vm.frame = frame;
    vm.depth = depth;
    vm.base = base;
    vm.nesting = nesting;
  }
}

/** @param {Value} v */
function checkCoroutine(v) {
  if (v instanceof Coroutine) return v;
  throw argumentTypeError(v, 1, "thread");
}

const canYield = () => vm.state.running !== vm.state.main && vm.depth === vm.base;

function yieldError() {
  const outside = vm.state.running === vm.state.main;
  return new Raised(`attempt to yield ${outside ? "from outside a coroutine" : "across a C-call boundary"}`);
}

export const coroutine = library("coroutine.", {
  create: (body) => new Coroutine(checkFunction(body, 1)),

  resume(target, ...args) {
    const returned = resume(checkCoroutine(target), args);
    return returned instanceof Raised ? pair(false, returned.value) : prepend(true, returned);
  },

  wrap(body) {
    const target = new Coroutine(checkFunction(body, 1));
    return nativeFunction("?", (...args) => {
      const returned = resume(target, args);
      if (!(returned instanceof Raised)) return returned;
      throw typeof returned.value === "string" ? new Raised(where(1) + returned.value) : returned;
    });
  },

  yield() {
    throw yieldError();
  },

  status: (target) => checkCoroutine(target).status,

  running: () => pair(vm.state.running, vm.state.running === vm.state.main),

  isyieldable(target = vm.state.running) {
    return checkCoroutine(target) === vm.state.running ? canYield() : target !== vm.state.main;
  },

  close(target) {
    const { status, failure } = checkCoroutine(target);
    if (status === "running" || status === "normal") throw libraryError(`cannot close a ${status} coroutine`);
    Object.assign(target, { status: "dead", body: undefined, frame: null, failure: null });
    return failure === null ? true : pair(false, failure.value);
  },
});

/** @param {Value[]} args */
function suspend(args) {
  if (!canYield()) throw yieldError();
  vm.yielding = true;
  vm.yielded = spread(args);
  return PENDING;
}
coroutine.yield.native.control = suspend;

/** A function that calls a native one, and then yields if that gave true. @param {LuaFunction} f */
export function suspending(f) {
  const binding = f.native?.binding;
  if (!binding) throw new TypeError("only a binding can suspend");
  const wrapper = nativeFunction(binding.name, (...args) => {
    if (binding.call(args) === true) throw yieldError();
    return spread([]);
  });
  wrapper.native.control = (args) => (binding.call(args) === true ? suspend([]) : spread([]));
  return wrapper;
}

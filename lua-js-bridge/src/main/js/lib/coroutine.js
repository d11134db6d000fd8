// Coroutines. Each is a list of interpreter frames, which `resume` runs and `yield` leaves.
import { Coroutine, nativeFunction } from "../values/objects.js";
import { argumentTypeError, checkFunction, library } from "../vm/arguments.js";
import { closeDownTo, handle, nest } from "../vm/calls.js";
import { libraryError, Raised } from "../vm/errors.js";
import { execute } from "../vm/frames.js";
import { none, pair, PENDING, prepend, spread, vm } from "../vm/machine.js";
import { stackLevels, where } from "../vm/stack.js";
import { canYield, suspend, suspendedFrames } from "../vm/yielding.js";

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
  return within(coroutine, advance, args);
}

/** Makes a coroutine the running one for the length of an action. @template T @param {Coroutine} coroutine @param {(coroutine: Coroutine, argument: T) => Value} action @param {T} argument */
function within(coroutine, action, argument) {
  const { state, frame, depth, base, nesting, closing } = vm;
  const { running: resumer } = state;
  nest();
  nestedResumes++;
  resumer.status = "normal";
  state.running = coroutine;
  coroutine.status = "running";
  coroutine.handlers = vm.handlers;
  vm.base = depth;
  vm.frame = coroutine.frame;
  vm.closing = coroutine.closing;
  coroutine.frame = null;
  try {
    return action(coroutine, argument);
  } finally {
    if (coroutine.status === "running") coroutine.status = "dead";
    coroutine.closing = vm.closing;
    nestedResumes--;
    resumer.status = "running";
    state.running = resumer;
    vm.frame = frame;
    vm.depth = depth;
    vm.base = base;
    vm.nesting = nesting;
    vm.closing = closing;
  }
}

/** @param {Coroutine} coroutine @param {Value[]} args @returns {Value} */
function advance(coroutine, args) {
  const { body } = coroutine;
  coroutine.body = undefined;
  try {
    const returned = body === undefined ? execute(null, spread(args), null) : execute(null, body, args);
    if (returned !== PENDING) return returned;
    vm.yielding = false;
    coroutine.status = "suspended";
    coroutine.frame = suspendedFrames();
    return vm.yielded;
  } catch (thrown) {
    coroutine.failure = { value: handle(thrown, undefined), levels: stackLevels(KEPT_LEVELS) };
    return new Raised(coroutine.failure.value);
  }
}

/** Ends a coroutine that is suspended or dead, and closes its variables. @param {Coroutine} coroutine @returns {Value[]} whether all is well, and the error */
function close(coroutine) {
  const { failure } = coroutine;
  Object.assign(coroutine, { status: "dead", body: undefined, frame: null, failure: null });
  if (coroutine.closing === null) return [failure === null, failure?.value];
  return within(coroutine, () => closeDownTo(null, failure !== null, failure?.value), null);
}

/** @param {Value} v */
function checkCoroutine(v) {
  if (v instanceof Coroutine) return v;
  throw argumentTypeError(v, 1, "thread");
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
      const error = target.closing !== null && target.failure !== null ? close(target)[1] : returned.value;
      throw new Raised(typeof error === "string" ? where(1) + error : error);
    });
  },

  yield: (...args) => suspend(spread(args)),

  status: (target) => checkCoroutine(target).status,

  running: () => pair(vm.state.running, vm.state.running === vm.state.main),

  isyieldable(target = vm.state.running) {
    return checkCoroutine(target) === vm.state.running ? canYield() : target !== vm.state.main;
  },

  close(target) {
    const { status } = checkCoroutine(target);
    if (status === "running" || status === "normal") throw libraryError(`cannot close a ${status} coroutine`);
    const [ok, error] = close(target);
    return ok || pair(false, error);
  },
});

/** A function that calls a native one, and then yields if that gave true. @param {LuaFunction} f */
export function suspending(f) {
  const binding = f.native?.binding;
  if (!binding) throw new TypeError("only a binding can suspend");
  return nativeFunction(binding.name, (...args) => (binding.call(args) === true ? suspend(none()) : none()));
}

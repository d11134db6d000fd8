// Lua's patterns. One is parsed once into steps, each set of characters into a table, and matched by backtracking.
import { libraryError, spend } from "../vm/errors.js";
import { vm } from "../vm/machine.js";

/** @import { Value } from "../values/objects.js" */

const MAX_CAPTURES = 32;
const MAX_DEPTH = 200;
const MAX_CACHED = 256;

// Kinds of step.
const ONE = 0;
const OPTIONAL = 1;
const MOST = 2;
const SOME = 3;
const FEWEST = 4;
const OPEN = 5;
const POSITION = 6;
const CLOSE = 7;
const END = 8;
const BALANCE = 9;
const FRONTIER = 10;
const BACK_REFERENCE = 11;
/** As in `lua5.4`, a malformed part raises only when a match gets that far. */
const MALFORMED = 12;

/** Lengths of captures that have none. */
const UNFINISHED = -1;
const AT_POSITION = -2;

/**
 * Patterns have no alternatives, so each bracket's capture is known from its place, and backtracking need undo none.
 * A repetition is `settled` when giving a character back could not help what follows.
 * @typedef {{kind: number, set: Uint8Array, text: string, capture: number, settled: boolean}} Step
 */

/** @param {RegExp} members @returns {Uint8Array} */
const setOf = (members) => Uint8Array.from({ length: 256 }, (_, c) => +members.test(String.fromCharCode(c)));

const ANY = setOf(/[^]/);

/** @type {Record<string, RegExp>} */
const CLASS_MEMBERS = {
  a: /[a-zA-Z]/, c: /[^ -~\x80-\xff]/, d: /\d/, g: /[!-~]/, l: /[a-z]/, p: /[!-/:-@[-`{-~]/, s: /[ \t-\r]/, u: /[A-Z]/,
  w: /[a-zA-Z\d]/, x: /[a-fA-F\d]/, z: /\0/,
};

/** @type {Map<string, Uint8Array>} */
const escapeSets = new Map();

/** The set of `%c`. @param {string} c */
function escapeSet(c) {
  let set = escapeSets.get(c);
  if (set === undefined) {
    const members = CLASS_MEMBERS[c.toLowerCase()];
    if (members === undefined) return literalSet(c);
    set = c >= "a" ? setOf(members) : setOf(members).map((member) => 1 - member);
    escapeSets.set(c, set);
  }
  return set;
}

/** @type {Uint8Array[]} */
const literalSets = [];

/** @param {string} c */
const literalSet = (c) => (literalSets[c.charCodeAt(0)] ??= ANY.map((_, code) => +(code === c.charCodeAt(0))));

/** The position of the `]` that closes the set opened at `open`, or -1. @param {string} pattern @param {number} open */
function closingBracket(pattern, open) {
  let at = pattern[open + 1] === "^" ? open + 2 : open + 1;
  do at += pattern[at] === "%" ? 2 : 1;
  while (at < pattern.length && pattern[at] !== "]");
  return at < pattern.length ? at : -1;
}

/** @param {string} body what stands between the brackets */
function bracketSet(body) {
  const set = new Uint8Array(256);
  const negated = body[0] === "^";
  for (let at = negated ? 1 : 0; at < body.length; at++) {
    if (body[at] === "%") {
      escapeSet(body[++at] ?? "]").forEach((member, code) => (set[code] |= member));
    } else if (body[at + 1] === "-" && at + 2 < body.length) {
      set.fill(1, body.charCodeAt(at), body.charCodeAt(at + 2) + 1);
      at += 2;
    } else {
      set[body.charCodeAt(at)] = 1;
    }
  }
  return negated ? set.map((member) => 1 - member) : set;
}

/** @param {string} pattern without its anchor @returns {Step[]} */
function parse(pattern) {
  /** @type {Step[]} */
  const steps = [];
  let at = 0;
  const add = (/** @type {number} */ kind, /** @type {number} */ length, set = ANY, text = "") => {
    steps.push({ kind, set, text, capture: -1, settled: false });
    at += length;
  };
  const fail = (/** @type {string} */ message) => add(MALFORMED, Infinity, ANY, message);
  const addRepeated = (/** @type {Uint8Array} */ set, /** @type {number} */ length) => {
    const kind = at + length < pattern.length ? "?*+-".indexOf(pattern[at + length]) + 1 : ONE;
    add(kind, kind === ONE ? length : length + 1, set);
  };
  while (at < pattern.length) {
    const c = pattern[at];
    const escaped = c === "%" ? pattern[at + 1] : "";
    if (c === "(") pattern[at + 1] === ")" ? add(POSITION, 2) : add(OPEN, 1);
    else if (c === ")") add(CLOSE, 1);
    else if (c === "$" && at === pattern.length - 1) add(END, 1);
    else if (escaped === undefined) fail("malformed pattern (ends with '%')");
    else if (escaped === "b" && at + 3 >= pattern.length) fail("malformed pattern (missing arguments to '%b')");
    else if (escaped === "b") add(BALANCE, 4, ANY, pattern.slice(at + 2, at + 4));
    else if (escaped >= "0" && escaped <= "9") add(BACK_REFERENCE, 2, ANY, escaped);
    else if (escaped === "f" && pattern[at + 2] !== "[") fail("missing '[' after '%f' in pattern");
    else if (escaped === "f" || c === "[") {
      const open = c === "[" ? at : at + 2;
      const close = closingBracket(pattern, open);
      if (close < 0) fail("malformed pattern (missing ']')");
      else if (c === "[") addRepeated(bracketSet(pattern.slice(open + 1, close)), close + 1 - at);
      else add(FRONTIER, close + 1 - at, bracketSet(pattern.slice(open + 1, close)));
    } else if (c === "%") addRepeated(escapeSet(escaped), 2);
    else addRepeated(c === "." ? ANY : literalSet(c), 1);
  }
  numberCaptures(steps);
  steps.forEach((step, index) => (step.settled = (step.kind === MOST || step.kind === SOME) && isSettled(steps, index)));
  return steps;
}

/** @param {Step[]} steps */
function numberCaptures(steps) {
  /** @type {number[]} */
  const open = [];
  let count = 0;
  for (const step of steps) {
    let problem = "";
    if (step.kind === OPEN || step.kind === POSITION) {
      step.capture = count++;
      if (step.kind === OPEN) open.push(step.capture);
      if (count > MAX_CAPTURES) problem = "too many captures";
    } else if (step.kind === CLOSE) {
      step.capture = open.pop() ?? -1;
      if (step.capture < 0) problem = "invalid pattern capture";
    } else if (step.kind === BACK_REFERENCE) {
      step.capture = Number(step.text) - 1;
      if (step.capture < 0 || step.capture >= count || open.includes(step.capture)) problem = `invalid capture index %${step.text}`;
    }
    if (problem !== "") Object.assign(step, { kind: MALFORMED, text: problem });
  }
}

/** @param {Step[]} steps @param {number} index of a repetition */
function isSettled(steps, index) {
  const repeated = steps[index].set;
  for (let next = index + 1; next < steps.length; next++) {
    const { kind, set } = steps[next];
    if (kind >= OPEN && kind <= CLOSE) continue;
    if (kind > CLOSE) return kind === END;
    if (set.some((member, code) => member & repeated[code])) return false;
    if (kind === ONE || kind === SOME) return true;
  }
  return true;
}

/** A pattern goes to the browser's own matcher after this many searches, if it has few steps. */
const SEARCHES_BEFORE_REGEXP = 50;
const MAX_REGEXP_STEPS = 40;
/** The time limit cannot stop that matcher, so it only gets subjects on which it takes at most 2 to this power of steps. */
const MAX_REGEXP_WORK = 28;

/** @typedef {{steps: Step[], searches: number, regExp: RegExp | null, longest: number}} Pattern `longest` is the longest subject for its `regExp` */

/** Gives a pattern a regular expression that backtracks in the same order, if there is one. @param {Pattern} pattern @param {boolean} anchored */
function translate(pattern, anchored) {
  let source = "";
  let open = 0;
  let choices = anchored ? 1 : 2;
  for (const { kind, set, settled } of pattern.steps) {
    if (kind === POSITION || kind > END) return;
    if (kind <= FEWEST) source += `[${set.reduce((members, member, code) => (member ? members + "\\x" + (256 + code).toString(16).slice(1) : members), "")}]`;
    if (kind <= FEWEST && kind !== ONE && !settled) choices++;
    open += +(kind === OPEN) - +(kind === CLOSE);
    source += ["", "?", "*", "+", "*?", "(", "", ")", "$"][kind];
  }
  if (open !== 0 || pattern.steps.length > MAX_REGEXP_STEPS) return;
  pattern.regExp = new RegExp(source, anchored ? "y" : "g");
  pattern.longest = 1 << (MAX_REGEXP_WORK / choices);
}

/** Those that are anchored have a map of their own. @type {Map<string, Pattern>[]} */
const parsed = [new Map(), new Map()];

/** @param {string} text @param {boolean} anchored */
function patternOf(text, anchored) {
  const known = parsed[+anchored];
  let pattern = known.get(text);
  if (pattern === undefined) {
    if (known.size === MAX_CACHED) known.clear();
    spend(text.length);
    known.set(text, (pattern = { steps: parse(text.slice(+anchored)), searches: 0, regExp: null, longest: 0 }));
  }
  return pattern;
}

/** One pattern on one string. Positions count from 0. */
export class Matcher {
  /** @param {string} subject @param {string} pattern @param {boolean} mayAnchor */
  constructor(subject, pattern, mayAnchor) {
    this.subject = subject;
    this.anchored = mayAnchor && pattern[0] === "^";
    this.pattern = patternOf(pattern, this.anchored);
    this.steps = this.pattern.steps;
    /** The latest match, if a regular expression made it. @type {RegExpExecArray | null} */
    this.groups = null;
    /** The start and length of each capture. @type {number[]} */
    this.spans = [];
    this.captures = 0;
    /** The latest match. */
    this.start = 0;
    this.end = -1;
  }

  /** Finds the next match from a position, other than an empty one at the end of the last. @param {number} from */
  search(from) {
    const { subject, steps, pattern } = this;
    if (pattern.searches < SEARCHES_BEFORE_REGEXP && ++pattern.searches === SEARCHES_BEFORE_REGEXP) translate(pattern, this.anchored);
    if (pattern.regExp !== null && subject.length <= pattern.longest) return this.searchBy(pattern.regExp, from);
    let leading = 0;
    while (leading < steps.length && steps[leading].kind === OPEN) leading++;
    const needed = leading < steps.length && (steps[leading].kind === ONE || steps[leading].kind === SOME);
    const firstSet = needed && !this.anchored  ? steps[leading].set : null;
    for (let start = from; start <= subject.length; start++) {
      if (firstSet !== null) while (start < subject.length && firstSet[subject.charCodeAt(start)] === 0) start++;
      this.captures = 0;
      const end = this.match(start, 0, 0);
      if (end >= 0 && end !== this.end) {
        this.start = start;
        this.end = end;
        return true;
      }
      if (this.anchored) break;
    }
    spend((subject.length - from) >> 5);
    return false;
  }

  /** @param {RegExp} regExp @param {number} from @returns {boolean} */
  searchBy(regExp, from) {
    regExp.lastIndex = from;
    const groups = regExp.exec(this.subject);
    spend(1 + (Math.max(0, (groups === null ? this.subject.length : regExp.lastIndex) - from) >> 2));
    if (groups === null) return false;
    if (regExp.lastIndex === this.end) return !this.anchored && this.searchBy(regExp, this.end + 1);
    this.groups = groups;
    this.captures = groups.length - 1;
    this.start = groups.index;
    this.end = regExp.lastIndex;
    return true;
  }

  /** @param {number} at @param {number} index of a step @param {number} depth @returns {number} the end, or -1 */
  match(at, index, depth) {
    if (depth >= MAX_DEPTH) throw libraryError("pattern too complex");
    spend(1);
    const { subject, steps, spans } = this;
    const { length } = subject;
    while (index < steps.length) {
      const step = steps[index++];
      const { kind, set } = step;
      if (kind > FEWEST) {
        at = this.matchSpecial(at, step, spans);
        if (at < 0) return -1;
      } else if (at >= length || set[subject.charCodeAt(at)] === 0) {
        if (kind === ONE || kind === SOME) return -1;
      } else if (kind === ONE) {
        at++;
      } else if (kind === OPTIONAL) {
        const end = this.match(at + 1, index, depth + 1);
        if (end >= 0) return end;
      } else if (kind === FEWEST) {
        for (; ; at++) {
          const end = this.match(at, index, depth + 1);
          if (end >= 0 || at >= length || set[subject.charCodeAt(at)] === 0) return end;
        }
      } else {
        const least = kind === SOME ? at + 1 : at;
        do at++;
        while (at < length && set[subject.charCodeAt(at)] === 1);
        vm.fuel -= (at - least) >> 3;
        if (step.settled) continue;
        for (; at >= least; at--) {
          const end = this.match(at, index, depth + 1);
          if (end >= 0) return end;
        }
        return -1;
      }
    }
    return at;
  }

  /** A step that offers no choice. @param {number} at @param {Step} step @param {number[]} spans @returns {number} its end, or -1 */
  matchSpecial(at, { kind, set, text, capture }, spans) {
    const { subject } = this;
    switch (kind) {
      case OPEN: case POSITION:
        spans[2 * capture] = at;
        spans[2 * capture + 1] = kind === OPEN ? UNFINISHED : AT_POSITION;
        this.captures = capture + 1;
        return at;
      case CLOSE:
        spans[2 * capture + 1] = at - spans[2 * capture];
        return at;
      case END: return at === subject.length ? at : -1;
      case FRONTIER: {
        const before = at > 0 ? subject.charCodeAt(at - 1) : 0;
        return set[before] === 0 && set[at < subject.length ? subject.charCodeAt(at) : 0] === 1 ? at : -1;
      }
      case BALANCE: return this.matchBalance(at, text);
      case BACK_REFERENCE: {
        const length = spans[2 * capture + 1];
        spend(1 + (length >> 5));
        return length >= 0 && subject.startsWith(subject.slice(spans[2 * capture], spans[2 * capture] + length), at) ? at + length : -1;
      }
      default: throw libraryError(text);
    }
  }

  /** @param {number} at @param {string} brackets */
  matchBalance(at, [open, close]) {
    const { subject } = this;
    if (subject[at] !== open) return -1;
    for (let nested = 1; ++at < subject.length; spend(1)) {
      if (subject[at] === close && --nested === 0) return at + 1;
      if (subject[at] === open && open !== close) nested++;
    }
    return -1;
  }

  /** A capture of the latest match; the first is the whole match if there are none. @param {number} index @returns {Value} */
  capture(index) {
    if (index >= this.captures) {
      if (index > 0) throw libraryError(`invalid capture index %${index + 1}`);
      return this.groups?.[0] ?? this.subject.slice(this.start, this.end);
    }
    if (this.groups !== null) return this.groups[index + 1];
    const start = this.spans[2 * index];
    const length = this.spans[2 * index + 1];
    if (length === UNFINISHED) throw libraryError("unfinished capture");
    return length === AT_POSITION ? start + 1 : this.subject.slice(start, start + length);
  }

  /** Adds the captures to a list. @param {Value[]} list @param {number} atLeast 1 to get the whole match for none */
  addCaptures(list, atLeast) {
    for (let i = 0; i < this.captures || i < atLeast; i++) list.push(this.capture(i));
    return list;
  }
}

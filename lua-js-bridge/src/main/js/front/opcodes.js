// The instructions that both tiers run: Fengari's bytecode after lower.js. Each is four integers: opcode, a, b, c.
// R[x] is a register, K[x] a constant, and V(x) is R[x], or K[~x] for a negative x. The compiler's `Op` has the same
// order. The numbers are literals because the bundler inlines those, and a `switch` needs that to become a jump table.
//
// A count of values is either n, or ~n for n values of which the last is the open result of a call or of `...`.

export const MOVE = 0; //       R[a] = V(b)
export const GETUPVAL = 1; //   R[a] = upvalue b; in inlined code, of the closure R[c - 1]
export const SETUPVAL = 2; //   upvalue b = V(c); in inlined code, of the closure R[a - 1]
export const NEWCELL = 3; //    R[a] = a new cell holding R[b]
export const GETCELL = 4; //    R[a] = content of cell R[b]
export const SETCELL = 5; //    content of cell R[b] = V(c)
export const CLOSURE = 6; //    R[a] = closure of child b
export const NEWTABLE = 7; //   R[a] = table of shape K[b]
export const INITFIELD = 8; //  slot b of R[a] = V(c)
export const SETLIST = 9; //    R[a][c + 1 …] = the b values from R[a + 1]
export const GETFIELD = 10; //  R[a] = R[b][K[c]]
export const GETMETHOD = 11; // the same, for a method call
export const SETFIELD = 12; //  R[a][K[b]] = V(c)
export const GETINDEX = 13; //  R[a] = R[b][V(c)]
export const SETINDEX = 14; //  R[a][V(b)] = V(c)
export const ADD = 15; //       R[a] = V(b) + V(c), and so on; a unary operator has b = c
export const SUB = 16;
export const MUL = 17;
export const MOD = 18;
export const POW = 19;
export const DIV = 20;
export const IDIV = 21;
export const BAND = 22;
export const BOR = 23;
export const BXOR = 24;
export const SHL = 25;
export const SHR = 26;
export const UNM = 27;
export const BNOT = 28;
export const NOT = 29;
export const LEN = 30;
export const CONCAT = 31;
export const JMP = 32; //       go to a
export const JEQ = 33; //       go to a if V(b) == V(c), and so on
export const JNE = 34;
export const JLT = 35;
export const JNLT = 36;
export const JLE = 37;
export const JNLE = 38;
export const JTRUE = 39; //     go to a if R[b]
export const JFALSE = 40;
export const LOOP = 41; //      the target of every backward jump: checks the time limit, and enters compiled loops
export const FORPREP = 42; //   makes index R[b], limit R[b + 1] and step R[b + 2] all integers or all floats
export const FORTEST = 43; //   go to a if the index is past the limit, else R[b + 3] = index
export const FORSTEP = 44; //   index += step; go to a
export const ITERPREP = 45; //  R[c] = the first cursor for iterator R[b], state R[b + 1] and control R[b + 2]
export const ITERATE = 46; //   fills the variables from R[b + 3], or goes to a; c is packed as below
export const CALL = 47; //      R[a] … = R[a](the b values after it), keeping c results, or the open result for -1
export const TAILCALL = 48; //  as CALL with c = -1; a RETURN follows
export const RETURN = 49; //    returns the b values from R[a]
export const VARARG = 50; //    R[a] … = c values of `...`, or the open result for -1

// Only the compiler meets these, where tiers/unit.js has put a function's code in place of a call.
export const PACK = 51; //      R[a] … = c results, or the open result for -1, of returning the b values from R[a]
export const METAMETHOD = 52; // R[a] = the metamethod that R[a] names, for operands V(b) and V(c)
export const ENTER = 53; //     the function V(b) begins here, and its LEAVE is at a
export const LEAVE = 54; //     the function V(b) ends here, and its ENTER is at a
export const JSEVERAL = 55; //  go to a if the open result R[b] is not one value
export const JNFUNCTION = 56; // go to a unless R[b] is the closure K[c], and K[c + 1] still its upvalues
export const JNPROTO = 57; //   go to a unless R[b] is a closure of K[c]

/** ITERATE's c holds its number of variables in the low 8 bits, then this flag, then its cursor's register. */
export const FIRST_VARIABLE_UNUSED = 256;
export const CURSOR_SHIFT = 9;

/**
 * Compiles a Lua function, or one loop of it, to JavaScript source. It is plain Java: numbers in, text out.
 *
 * <ol>
 *   <li><b>Decode.</b> {@link dev.moonbrew.lua.compiler.Decoder} reads the instructions, each with what the interpreter
 *       saw there.
 *   <li><b>Analyse.</b> {@link dev.moonbrew.lua.compiler.Liveness} finds the registers in use. {@link
 *       dev.moonbrew.lua.compiler.Analysis} follows how each is held, and has {@link dev.moonbrew.lua.compiler.Planner}
 *       choose each instruction's form. {@link dev.moonbrew.lua.compiler.Nesting} turns jumps into loops and blocks.
 *   <li><b>Emit.</b> {@link dev.moonbrew.lua.compiler.Emitter} writes the code.
 * </ol>
 *
 * <p>The runtime has already inlined small functions, so this package sees one list of instructions.
 *
 * <p>The code handles only what was seen. Each guess has a guard, and a failed guard <i>exits</i>: the live registers go
 * to the interpreter, which carries on at that instruction. So an instruction changes nothing before its last guard.
 *
 * <p>No text of the script reaches this package. Generated code names constants as {@code k0}, {@code k1} and so on.
 */
package dev.moonbrew.lua.compiler;

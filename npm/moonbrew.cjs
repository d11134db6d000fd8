#!/usr/bin/env node
// `npx moonbrew`.
const { spawn } = require("node:child_process");
const { constants } = require("node:os");
const { command } = require("./command.cjs");

/** @param {unknown} error */
function fail(error) {
  console.error(`moonbrew: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

try {
  const { program, args, env } = command(process.argv.slice(2));
  const java = spawn(program, args, { env, stdio: "inherit" });
  // Whoever stops this process means to stop the server behind it.
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) process.on(signal, () => java.kill(signal === "SIGHUP" ? "SIGTERM" : signal));
  java.on("error", fail);
  java.on("exit", (status, signal) => (process.exitCode = signal ? 128 + constants.signals[signal] : (status ?? 1)));
} catch (error) {
  fail(error);
}

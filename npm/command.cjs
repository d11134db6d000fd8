// How to run the moonbrew command of this package, which is Java.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const ADVICE = "Install it, as from https://adoptium.net, and put it on the PATH or set JAVA_HOME.";

/** A program of the JDK. Throws, in a user's words, unless it is there and new enough. @param {"java" | "javac"} name */
function findJava(name) {
  const { JAVA_HOME } = process.env;
  const program = JAVA_HOME ? path.join(JAVA_HOME, "bin", name) : name;
  const wanted = `${name === "java" ? "Java" : "A JDK of Java"} 17 or newer is needed`;
  const { status, stdout, stderr } = spawnSync(program, ["-version"], { encoding: "utf8" });
  // macOS has a "java" that only says there is none.
  if (status !== 0) throw new Error(`${wanted}, and '${program}' was not found. ${ADVICE}`);
  const version = /(?:version "|javac )(?:1\.)?(\d+)/.exec(stdout + stderr)?.[1];
  if (Number(version) < 17) throw new Error(`${wanted}, and '${program}' is Java ${version}. ${ADVICE}`);
  return program;
}

/** The arguments for `spawn`. @param {string[]} args */
function command(args) {
  /** @type {NodeJS.ProcessEnv} */
  const env = { PLAYWRIGHT_NODEJS_PATH: process.execPath, ...process.env };
  // Under the C locale, Java cannot open a file whose name has an accent.
  if (["C", "POSIX"].includes(env.LC_ALL || env.LC_CTYPE || env.LANG || "C")) env.LC_ALL = "C.UTF-8";
  const lib = path.join(__dirname, "..", "lib");
  if (!fs.existsSync(lib)) throw new Error("this copy was not built; from a git URL, npm must be allowed to run its prepare script");
  const jars = path.join(lib, "*");
  return { program: findJava("java"), args: ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", jars, "dev.moonbrew.cli.Main", ...args], env };
}

module.exports = { command, findJava };

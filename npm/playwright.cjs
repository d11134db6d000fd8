// "moonbrew/playwright": the fixtures for @playwright/test. CommonJS, so that a project of either module system can load it.
const { execFile } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { promisify } = require("node:util");
const base = require("@playwright/test");
const { command } = require("./command.cjs");
const { Driver } = require("./driver.cjs");

/** @import { Page, TestInfo } from "@playwright/test" */
/** @import { GameOptions, MoonbrewFixtures, MoonbrewOptions } from "./playwright.cjs" */
/** @typedef {(game: string, target: string) => Promise<string>} Exporter Gives the folder of a game's export. */
/** @typedef {{ begin: (page: Page, options?: GameOptions) => Promise<Driver>, started: Driver[] }} Launcher */

/** Every request to this name is answered from an export's folder; none reaches a network. */
const ORIGIN = "https://moonbrew.test/";
const PAGE = '<!doctype html><meta charset="utf-8"><title>Moonbrew</title><body style="margin:0;height:100vh"><script src="moonbrew.js"></script>';

/** A test plays what players would get, with the files from editors converted. @param {string} game @param {string} target @param {string} out */
async function exportGame(game, target, out) {
  if (fs.existsSync(path.join(game, "game/moonbrew-index.json"))) return game;
  const { program, args, env } = command(["export", game, out, "--target", target]);
  await promisify(execFile)(program, args, { env }).catch((error) => {
    throw new Error(`${game} cannot be played:\n${String(error.stderr || error.message).split("\nUsage:")[0]}`);
  });
  return out;
}

/** @param {Page} page @param {string} site @param {GameOptions} options */
async function startIn(page, site, { seed, saves = {}, target = "js", interpret }) {
  await page.route(`${ORIGIN}**`, (route) => {
    const name = decodeURIComponent(new URL(route.request().url()).pathname);
    if (name === "/") return route.fulfill({ contentType: "text/html", body: PAGE });
    const file = path.join(site, path.posix.normalize(name));
    return route.fulfill(fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? { path: file } : { status: 404 });
  });
  await page.goto(ORIGIN);
  const handle = await page.evaluateHandle(async (options) => {
    /** @type {[string, string][]} */
    const log = [];
    const game = await Moonbrew.start(document.body, { ...options, game: "game/", manual: true, log: (...line) => void log.push(line) });
    if (game.target !== options.target) throw new Error("the WebAssembly build is missing, or this browser cannot run it");
    return { game, log };
  }, { seed, saves, target, interpret });
  return new Driver(page, handle);
}

/** @param {Page} page @param {number} index */
async function attachTo(page, index) {
  await page.waitForFunction((at) => globalThis.Moonbrew?.games[at] !== undefined, index, { polling: 20 });
  const handle = await page.evaluateHandle((at) => {
    Moonbrew.games[at].pause();
    return { game: Moonbrew.games[at], log: /** @type {[string, string][]} */ ([]) };
  }, index);
  return new Driver(page, handle);
}

/** Puts a failed test's picture, state and replay in the report. @param {Driver} game @param {string} name @param {TestInfo} info */
async function keepEvidence(game, name, info) {
  const state = async () => JSON.stringify({ ...(await game.observe({ select: { limit: 50 } })), log: (await game.log()).slice(-50) }, null, 2);
  for (const [suffix, read] of Object.entries({ jsonl: () => game.replay(), png: () => game.screenshot(), json: state })) {
    // A game that has stopped, or whose page has closed, gives only some of these.
    const content = await read().catch(() => null);
    if (content === null) continue;
    const file = info.outputPath(`${name}.${suffix}`);
    fs.writeFileSync(file, content);
    await info.attach(path.basename(file), { path: file });
  }
}

/** @type {import("@playwright/test").Fixtures<MoonbrewOptions & MoonbrewFixtures & { moonbrewLauncher: Launcher }, { moonbrewExporter: Exporter }, import("@playwright/test").PlaywrightTestArgs>} */
const fixtures = {
  moonbrew: [{}, { option: true }],

  moonbrewExporter: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = fs.mkdtempSync(path.join(os.tmpdir(), "moonbrew-test-"));
      /** @type {Map<string, Promise<string>>} */
      const sites = new Map();
      await use((game, target) => {
        const site = sites.get(target + game) ?? exportGame(game, target, path.join(folder, String(sites.size)));
        sites.set(target + game, site);
        return site;
      });
      fs.rmSync(folder, { recursive: true, force: true });
    },
    { scope: "worker", box: true },
  ],

  // It asks for the context so that the pages are still open when it ends.
  moonbrewLauncher: [
    async ({ moonbrew, moonbrewExporter, context }, use, info) => {
      const home = info.config.configFile ? path.dirname(info.config.configFile) : process.cwd();
      /** @type {Driver[]} */
      const started = [];
      await use({
        started,
        async begin(page, own) {
          const options = { ...moonbrew, ...own };
          const site = await moonbrewExporter(path.resolve(home, options.game ?? "."), options.target ?? "js");
          const game = await startIn(page, site, options);
          started.push(game);
          return game;
        },
      });
      if (info.status === info.expectedStatus || context.pages().length === 0) return;
      for (const [i, game] of started.entries()) await keepEvidence(game, i === 0 ? "game" : `game-${i + 1}`, info);
    },
    { box: true },
  ],

  // The first export of a large game may take longer than a test is given.
  game: [async ({ moonbrewLauncher, page }, use) => use(await moonbrewLauncher.begin(page)), { scope: "test", timeout: 180_000 }],

  games: ({ moonbrewLauncher, context }, use) =>
    use({
      start: async (options) => moonbrewLauncher.begin(await context.newPage(), options),
      async attach(page, index = 0) {
        const game = await attachTo(page, index);
        moonbrewLauncher.started.push(game);
        return game;
      },
    }),
};

exports.test = base.test.extend(fixtures);
exports.expect = base.expect;

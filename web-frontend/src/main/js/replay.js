// Turns the play so far into a replay. The game has kept only its input; the rest comes from playing that again unseen.

/** The bytes a tick that a long replay may spend on naming what differs. */
const DETAIL = 200;

/** The page gets a turn after this many milliseconds of work. */
const SLICE = 12;

const OBSERVE = '{"cmd":"observe"}';

/**
 * @param {import("./api").Game} game
 * @returns {Promise<string>} The text of a replay file.
 */
export async function makeReplay(game) {
  const { error, seed, saves, requests, headless, full, digest } = game.tool("history");
  if (error) throw new Error(`there is no replay, because ${error}`);
  const id = game.tool("open playback", { seed, saves, headless, detail: DETAIL, thinning: true });
  /** @param {string} request @returns {string} */
  const play = (request) => game.tool("play back", { id, requests: [request] })[0];
  const lines = [`{"initial":${play(OBSERVE)}}`];
  let since = performance.now();
  for (const request of [...requests, OBSERVE]) {
    lines.push(`{"request":${request},"response":${play(request)}}`);
    if (performance.now() - since < SLICE) continue;
    await turn();
    since = performance.now();
  }
  const ended = game.tool("close playback", id);
  const rest = {
    engine: Moonbrew.version,
    target: game.target,
    saves: Object.keys(saves).length > 0 ? saves : undefined,
        headless: headless && undefined,
    truncated: full || undefined,
    astray: (!full && ended !== digest) || undefined,
  };
  // The seed may need all 64 bits, so it goes in as text.
  return `{"pocket_replay":2,"protocol":2,"seed":${seed},${JSON.stringify(rest).slice(1)}\n${lines.join("\n")}\n`;
}

/** A message, unlike a timer, is not slowed in a hidden tab. */
function turn() {
  return new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(port1.close());
    port2.postMessage(null);
  });
}

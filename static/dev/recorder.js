// Saves a person's play as a replay. The game keeps only the input; the replies come from playing it again unseen.

/** Full observations are this many ticks apart, which keeps the file small and still places a difference. */
const TICKS_BETWEEN_LOOKS = 60;

/** @param {string} reply */
function comparable(reply) {
  const { ok, frame, actors } = JSON.parse(reply);
  return JSON.stringify(ok ? { frame, actors } : null);
}

/** @param {import("../../web-frontend/src/main/js/api").Game} game @returns {Promise<string>} The file's name. */
export async function recordReplay(game) {
  const { error, seed, saves, requests } = game.tool("history");
  if (error) throw new Error(`${error}; reload the page and play again`);
  const played = comparable(JSON.stringify(game.tool("glance", {})));
  const { target } = game;
  const copy = await Moonbrew.start(document.createElement("div"), { game: "game/", seed, saves, target, headless: true, log() {} });
  try {
    // The server fills in the rest, and takes the seed from the first observation.
    const header = { pocket_replay: 1, protocol: 2, seed: 0, target, saves };
    const observe = '{"cmd":"observe"}';
    const lines = [JSON.stringify(header), `{"initial":${await copy.sendText(observe)}}`];
    let reply = "";
    const send = async (/** @type {string} */ request) => {
      reply = await copy.sendText(request);
      lines.push(`{"request":${request},"response":${reply}}`);
    };
    let unseen = 0;
    // The requests are text, because parsing them here would turn a Lua float such as 2.0 into an integer.
    for (const request of requests) {
      const { cmd, frames } = JSON.parse(request);
      unseen += frames ?? 0;
      const looks = cmd !== "step" || unseen >= TICKS_BETWEEN_LOOKS;
      if (looks) unseen = 0;
      await send(looks ? request : `${request.slice(0, -1)},"select":{"limit":0}}`);
    }
    await send(observe);
    if (comparable(reply) !== played) throw new Error("playing it again gave another result; have the files changed?");
    const response = await fetch("dev/replay", { method: "POST", body: lines.join("\n") });
    if (!response.ok) throw new Error(await response.text());
    return await response.text();
  } finally {
    copy.destroy();
  }
}

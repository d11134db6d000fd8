// Saves a person's play as a replay among the game's tests.

/** @param {import("./seeker.js").Seeker} seeker @returns {Promise<string>} The file's name. */
export async function recordReplay(seeker) {
  const { game } = seeker;
  await seeker.work;
  seeker.order({});
  const wasPaused = game.paused;
  // A test holds one version of the files to its input, so the game first shows what that version makes of it.
  if (seeker.status.edited) {
    const finished = await seeker.seek(seeker.aim, true);
    if (!wasPaused) game.resume();
    if (!finished) throw new Error("the play was not run again on the changed files");
  }
  const replay = await game.replay();
  if (JSON.parse(replay.slice(0, replay.indexOf("\n"))).astray) {
    throw new Error("playing it again gave another result; does the game change state in game.draw?");
  }
  const response = await fetch("dev/replay", { method: "POST", body: replay });
  if (!response.ok) throw new Error(await response.text());
  return await response.text();
}

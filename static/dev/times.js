// Where a tick's time goes, by script and by phase.
import { add } from "./elements.js";

const MAX_ROWS = 12;

/** Shows the times since the last call. @param {HTMLTableElement} table @param {import("../../web-frontend/src/main/js/api").Game} game */
export function showTimes(table, game) {
  /** @type {{ ticks?: number, phases: Record<string, number>, scripts: Record<string, number> }} */
  const { ticks, phases, scripts } = game.tool("profile", true);
  if (!ticks) return;
  const whole = Object.values(phases).reduce((sum, millis) => sum + millis, 0);
  table.replaceChildren();
  for (const [heading, totals] of Object.entries({ Script: scripts, Phase: phases })) {
    const top = add(table, "tr");
    add(top, "th", { textContent: heading });
    add(top, "th", { textContent: heading === "Phase" ? (whole / ticks).toFixed(3) : "ms a tick" });
    const slowest = Object.entries(totals).sort((a, b) => b[1] - a[1]);
    for (const [name, millis] of heading === "Script" ? slowest.slice(0, MAX_ROWS) : slowest) {
      const row = add(table, "tr");
      row.style.setProperty("--share", `${whole > 0 ? (100 * millis) / whole : 0}%`);
      add(row, "td", { textContent: name });
      add(row, "td", { textContent: (millis / ticks).toFixed(3) });
    }
  }
}

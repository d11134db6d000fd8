// Draws the engine's figures on a canvas of its own over the game's, and finds the entities under a click.
import { add } from "./elements.js";

/** @typedef {{ id: string, kind: keyof typeof STYLES, points: number[] }} Figure A closed path, as x and y in pixels of the canvas. */

const STYLES = {
  body: { color: "#20ff70", dash: [] },
  hitbox: { color: "#20ff70", dash: [] },
  trigger: { color: "#ffb020", dash: [6, 6] },
  tile: { color: "#40c8ff", dash: [] },
  "one way": { color: "#40c8ff", dash: [6, 6] },
  picture: { color: "#d0b8ff", dash: [2, 3] },
  point: { color: "#d0b8ff", dash: [] },
};

/** A map's tiles lie under all else. @param {Figure} figure */
function bulk({ kind, points }) {
  const span = (/** @type {number} */ axis) => {
    const along = points.filter((_, i) => i % 2 === axis);
    return Math.max(...along) - Math.min(...along);
  };
  return kind === "tile" || kind === "one way" ? Number.MAX_VALUE : span(0) * span(1);
}

export class Outlines {
  /** @param {import("../../web-frontend/src/main/js/api").Game} game */
  constructor(game) {
    this.game = game;
    this.showsAll = false;
    this.selected = "";
    this.canvas = add(game.element, "canvas", { id: "outlines" });
    this.draw();
  }

  close() {
    this.canvas.remove();
  }

  /** The ids of the entities under the pointer, smallest first. @param {PointerEvent} event */
  under({ offsetX, offsetY }) {
    const { width, height, clientWidth, clientHeight } = this.game.canvas;
    const figures = this.figures({ at: [(offsetX * width) / clientWidth, (offsetY * height) / clientHeight] });
    return [...new Set(figures.sort((a, b) => bulk(a) - bulk(b)).map(({ id }) => id))].filter(Boolean);
  }

  /** @param {object} options @returns {Figure[]} */
  figures(options) {
    const figures = this.game.tool("figures", { width: this.game.canvas.width, height: this.game.canvas.height, ...options });
    return Array.isArray(figures) ? figures : [];
  }

  draw() {
    const { canvas } = this;
    const context = canvas.getContext("2d");
    if (!canvas.isConnected || !context) return;
    requestAnimationFrame(() => this.draw());
    canvas.hidden = !this.showsAll && !this.selected;
    if (canvas.hidden) return;
    canvas.width = this.game.canvas.width;
    canvas.height = this.game.canvas.height;
    for (const { id, kind, points } of this.figures(this.showsAll ? {} : { only: this.selected })) {
      context.beginPath();
      for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
      context.closePath();
      if (id !== "" && id === this.selected) {
        context.lineWidth = 6 * devicePixelRatio;
        context.strokeStyle = "#ffffff90";
        context.setLineDash([]);
        context.stroke();
      }
      context.lineWidth = 1.5 * devicePixelRatio;
      context.lineJoin = "round";
      context.strokeStyle = STYLES[kind].color;
      context.setLineDash(STYLES[kind].dash.map((length) => length * devicePixelRatio));
      context.stroke();
    }
  }
}

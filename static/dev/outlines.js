// Draws colliders (green) and triggers (amber) on a canvas of its own, over the game's.
import { add } from "./elements.js";

export class Outlines {
  /** @param {import("../../web-frontend/src/main/js/api").Game} game */
  constructor(game) {
    this.game = game;
    /** @type {HTMLCanvasElement | null} */
    this.canvas = null;
  }

  toggle() {
    if (this.canvas) return this.close();
    this.canvas = add(this.game.element, "canvas", { id: "outlines" });
    this.draw(this.canvas);
  }

  close() {
    this.canvas?.remove();
    this.canvas = null;
  }

  /** @param {HTMLCanvasElement} canvas */
  draw(canvas) {
    const context = canvas.getContext("2d");
    if (canvas !== this.canvas || !context) return;
    requestAnimationFrame(() => this.draw(canvas));
    canvas.width = this.game.canvas.width;
    canvas.height = this.game.canvas.height;
    /** @type {{ trigger: boolean, points: number[] }[]} Closed paths, as x and y in pixels of the canvas. */
    const shapes = this.game.tool("colliders", { width: canvas.width, height: canvas.height });
    context.lineWidth = 1.5 * devicePixelRatio;
    for (const { trigger, points } of shapes) {
      context.strokeStyle = trigger ? "#ffb020" : "#20ff70";
      context.setLineDash(trigger ? [6, 6] : []);
      context.beginPath();
      for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
      context.closePath();
      context.stroke();
    }
  }
}

// A game's elements.
import { add } from "./elements.js";
import { Problems } from "./problems.js";

/** The box with the canvas, the loading bar and the error overlay. */
export class View {
  /** @param {Element} container @param {Node | undefined} before */
  constructor(container, before) {
    // A container with a height of its own is filled; in any other, the aspect ratio sets the height.
    this.box = add(container, "div", "position:relative;overflow:hidden;max-width:100%;height:100%;background:#000");
    this.box.dataset.moonbrew = "";
    if (before) container.insertBefore(this.box, before);
    // This gives the box its natural width in a container that shrinks to fit.
    this.strut = add(this.box, "div", "max-width:100%");
    this.canvas = add(
      this.box,
      "canvas",
      "position:absolute;left:0;top:0;width:100%;height:100%;outline:none;touch-action:manipulation;" +
        "user-select:none;-webkit-user-select:none;-webkit-touch-callout:none;-webkit-tap-highlight-color:transparent",
    );
    this.canvas.tabIndex = 0;
    this.bar = add(this.box, "div", "position:absolute;left:25%;top:50%;width:50%;height:6px;background:#2c2a44");
    this.bar.role = "progressbar";
    this.bar.ariaLabel = "Loading";
    this.fill = add(this.bar, "div", "width:0;height:100%;background:#f5c96b");
    this.problems = new Problems(this.box, this.canvas);
    /** @type {HTMLElement | null} */
    this.invitation = null;
    /** The box's own style while it fills the window in place of fullscreen. @type {string | null} */
    this.styleInPage = null;
    this.resize(640, 360);
  }

  /** From now on, says so whenever the game loses the keyboard. */
  watchFocus() {
    this.box.addEventListener("focusout", (event) => this.invite(!this.box.contains(/** @type {Node} */ (event.relatedTarget))));
    this.box.addEventListener("focusin", () => this.invite(false));
  }

  /** @param {boolean} on */
  invite(on) {
    this.invitation?.remove();
    const style =
      "position:absolute;left:50%;top:8px;transform:translateX(-50%);padding:4px 12px;border-radius:12px;white-space:nowrap;" +
      "background:#000b;color:#fff;font:600 14px system-ui,sans-serif;pointer-events:none";
    this.invitation = on ? add(this.box, "div", style, "Click to play") : null;
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    this.box.style.aspectRatio = `${width} / ${height}`;
    this.box.style.width = "100%";
    this.strut.style.width = `${width}px`;
  }

  /** @param {number} fraction */
  progress(fraction) {
    this.fill.style.width = `${fraction * 100}%`;
    this.bar.ariaValueNow = String(Math.round(fraction * 100));
  }

  /** @param {import("./problems.js").Problem} problem */
  show(problem) {
    this.bar.remove();
    this.problems.show(problem);
  }

  /** @param {boolean} on */
  async fullscreen(on = document.fullscreenElement !== this.box && this.styleInPage === null) {
    if (!this.box.requestFullscreen) this.fillWindow(on);
    else if (on) await this.box.requestFullscreen();
    else if (document.fullscreenElement === this.box) await document.exitFullscreen();
    this.canvas.focus({ preventScroll: true });
  }

  /** An iPhone has no fullscreen but for video, and no Escape key to leave by. @param {boolean} on */
  fillWindow(on) {
    if (this.styleInPage !== null) this.box.style.cssText = this.styleInPage;
    this.box.querySelector("[data-moonbrew-leave]")?.remove();
    this.styleInPage = on ? this.box.style.cssText : null;
    if (!on) return;
    this.box.style.cssText += "position:fixed;inset:0;z-index:2147483647;aspect-ratio:auto";
    const style = "position:absolute;left:0;top:0;width:44px;height:44px;border:0;background:#0006;color:#fff;font-size:24px";
    const leave = add(this.box, "button", style, "×");
    leave.dataset.moonbrewLeave = "";
    leave.ariaLabel = "Leave fullscreen";
    leave.onclick = () => this.fullscreen(false);
  }
}

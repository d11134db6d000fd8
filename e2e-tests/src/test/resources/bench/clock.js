// Gives every engine exactly one 60 Hz frame a call. Draws are counted, and reach the rasteriser only when asked.
(() => {
  let waiting = new Map(), id = 0, clock = performance.now(), quads = 0, leastQuads = 0, rasterise = false, context;
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (which) => waiting.delete(which);
  const counters = {
    drawArrays: (args) => args[2] / 6,
    drawElements: (args) => args[1] / 6,
    drawArraysInstanced: (args) => args[3],
    drawElementsInstanced: (args) => args[4],
  };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const [name, count] of Object.entries(counters)) {
      const draw = prototype[name];
      if (!draw) continue;
      prototype[name] = function (...args) {
        context = this;
        quads += count(args);
        if (rasterise) draw.apply(this, args);
      };
    }
  }

  async function frame() {
    await new Promise((resume) => setTimeout(resume, 4));
    const due = waiting;
    waiting = new Map();
    clock += 1000 / 60;
    quads = 0;
    const start = performance.now();
    due.forEach((callback) => callback(clock));
    if (rasterise) context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    if (quads < leastQuads) throw new Error(`only ${quads} quads are still drawn`);
    return performance.now() - start;
  }

  // Past the fifth frame, only while the frames take 40 ms or less.
  async function frames(count) {
    const times = [], end = performance.now() + 40 * count;
    while (times.length < count && (times.length < 5 || performance.now() < end)) times.push(await frame());
    return times;
  }

  window.bench = {
    frames,
    async warmUp(expectedQuads) {
      for (const deadline = performance.now() + 120_000; quads < expectedQuads; await frame()) {
        if (performance.now() > deadline) throw new Error(`only ${quads} quads were drawn`);
      }
      leastQuads = expectedQuads;
      await frames(60);
    },
    async wholeFrames(count) {
      rasterise = true;
      const times = await frames(count);
      rasterise = false;
      return times;
    },
    heap() {
      window.gc();
      return performance.memory.usedJSHeapSize;
    },
  };
})();

// Fetches the API's documentation for `describe`. It lies beside the whole engine, and no export has it.

/** @type {Promise<void> | undefined} */
let loading;

/**
 * Never fails: where there is no such file, or it is of another build, each `doc` of the reply stays empty.
 * @param {import("./engine").Engine} engine @param {string} scriptUrl
 */
export function loadDocs(engine, scriptUrl) {
  if (MOONBREW_LACKING > 0 || !engine.document || !/^(https?|file):/.test(scriptUrl)) return undefined;
  return (loading ??= new Promise((done) => {
    // A script, unlike a fetch, reaches a sandboxed frame and a page from a file.
    /** @type {HTMLScriptElement & { docs?: { version: string, texts: string[] } }} */
    const script = document.createElement("script");
    script.onload = script.onerror = () => {
      if (script.docs?.version === MOONBREW_DOCS) engine.document?.(script.docs.texts);
      script.remove();
      done();
    };
    script.src = new URL(`moonbrew-docs.js?v=${MOONBREW_DOCS}`, scriptUrl).href;
    document.head.append(script);
  }));
}

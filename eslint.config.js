import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "out/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, Moonbrew: "readonly", MOONBREW_VERSION: "readonly" } },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  { files: ["**/*.mjs", "**/*.cjs", "**/src/test/**"], languageOptions: { globals: globals.node } },
];

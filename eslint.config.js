import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "out/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  { files: ["**/*.mjs", "**/*.cjs", "**/src/test/**"], languageOptions: { globals: globals.node } },
];

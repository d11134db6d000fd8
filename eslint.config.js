import js from "@eslint/js";
import globals from "globals";

const EXACT = "/^(PI|abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc)$/";

export default [
  { ignores: ["**/target/", "out/", "moonbrew*.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, Moonbrew: "readonly", MOONBREW_VERSION: "readonly", MOONBREW_DOCS: "readonly", MOONBREW_TEXT: "readonly", MOONBREW_LACKING: "readonly", MOONBREW_TOOLS: "readonly", MOONBREW_WIDGETS: "readonly" } },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  { files: ["**/*.mjs", "**/*.cjs", "**/src/test/**"], languageOptions: { globals: globals.node } },
  {
    // What a tick can observe must not depend on the browser.
    files: ["lua-js-bridge/src/main/js/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...[
          `MemberExpression[object.name="Math"]:not([property.name=${EXACT}])`,
          `VariableDeclarator[init.name="Math"] Property:not([key.name=${EXACT}])`,
          'Identifier[name="Math"]:not(MemberExpression > .object, VariableDeclarator[id.type="ObjectPattern"] > .init)',
          'BinaryExpression[operator="**"]:not([left.value=2][right.type="Literal"], [left.bigint], [right.callee.name="BigInt"])',
          'AssignmentExpression[operator="**="]',
        ].map((selector) => ({ selector, message: "This differs between browsers; use values/elementary.js." })),
      ],
    },
  },
];

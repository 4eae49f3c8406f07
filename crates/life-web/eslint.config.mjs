import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    // These are joined into one script. The type checker knows the names that they share.
    files: ["page/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off" },
  },
  { files: ["browser/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

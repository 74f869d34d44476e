import js from "@eslint/js";
import globals from "globals";

// What the scripts give each other; internal/viewer/assets/types.d.ts has the types.
const shared = ["site", "askCodec", "searchIndex", "lookUp", "findPTX", "prepareFields", "Go", "callCodec", "importScripts"];

export default [
  js.configs.recommended,
  {
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, ...Object.fromEntries(shared.map((name) => [name, "readonly"])) },
    },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-implicit-globals": ["error", { lexicalBindings: true }] },
  },
];

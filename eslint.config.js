import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: [".venv/"] },
    js.configs.recommended,
    { rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }], "prefer-const": "error", "no-var": "error" } },
    { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];

import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig([
    { ignores: [".venv/", "site/"] },
    js.configs.recommended,
    { rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }], "prefer-const": "error", "no-var": "error" } },
    { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
    {
        files: ["**/*.ts", "**/*.tsx"],
        extends: [typescript.configs.recommendedTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            "no-restricted-syntax": [
                "error",
                {
                    selector: ":matches(Identifier, JSXIdentifier)[name=/HTML$/]",
                    message: "Text from a character, a file or a link must never become markup.",
                },
            ],
        },
    },
]);

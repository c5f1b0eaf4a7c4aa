import js from "@eslint/js";
import globals from "globals";

// A test runs in Node.js, but the functions that it gives to `page.evaluate` run in the page.
/** @type {import("eslint").Linter.Config[]} */
export default [js.configs.recommended, { languageOptions: { globals: { ...globals.node, localStorage: "readonly" } } }];

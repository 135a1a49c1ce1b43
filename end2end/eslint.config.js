// Run from the project's root, so that it covers public/ too: see the `lint` script.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/node_modules", "**/test-results"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    files: ["public/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, __RELEASE__: "readonly" } },
  },
  {
    files: ["end2end/{benchmarks,support,tests,tools}/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { "@typescript-eslint/no-floating-promises": "error" },
  },
];

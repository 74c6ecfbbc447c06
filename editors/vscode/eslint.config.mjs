import javascript from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  javascript.configs.recommended,
  {
    files: ["src/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["test/*.mjs"], languageOptions: { globals: { console: "readonly", process: "readonly" } } },
);

import eslint from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["build/"] },
  eslint.configs.recommended,
  { files: ["**/*.ts"], extends: [typescript.configs.recommendedTypeChecked], languageOptions: { parserOptions: { projectService: true } } },
  { files: ["tests/**/*.mjs"], rules: { "no-undef": "off" } },
);

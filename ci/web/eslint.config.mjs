// For the scripts of the teacher's page, in judge/report/web.
import js from "@eslint/js";

const textOnly = "Students write the data, so it must reach the page as text nodes.";

export default [
  js.configs.recommended,
  {
    languageOptions: {ecmaVersion: 2021, sourceType: "script"},
    rules: {
      // The scripts share one scope. tsc sees them all at once, and finds the names that are not defined.
      "no-undef": "off",
      "eqeqeq": "error",
      "no-eval": "error",
      "no-nested-ternary": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "strict": ["error", "global"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({property, message: textOnly})),
      ],
    },
  },
];

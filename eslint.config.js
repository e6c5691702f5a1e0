import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/', 'out/'] },
  js.configs.recommended,
  { files: ['lib/**'], languageOptions: { globals: globals.browser } },
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['tools/editors/**'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
];

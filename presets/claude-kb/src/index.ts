import { definePlugin } from '@lorelint/core';
import { general } from '@lorelint/rules';

export const claudeKb = definePlugin({
  name: 'claude-kb',
  presets: { default: { plugins: { general } }, cli: { plugins: { general } } },
});

import { definePlugin } from '@lorelint/core';
import { general } from '@lorelint/rules';

export const agentSkills = definePlugin({
  name: 'agent-skills',
  presets: { default: { plugins: { general } }, 'claude-code': { plugins: { general } } },
});

import { definePlugin } from '@lorelint/core';
import { general } from '@lorelint/rules';

export const llmWiki = definePlugin({ name: 'llm-wiki', presets: { default: { plugins: { general } } } });

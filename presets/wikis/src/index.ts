export { foam, obsidian, quartz, recommended } from './link-presets.ts';
export { llmWiki } from './llm-wiki/index.ts';

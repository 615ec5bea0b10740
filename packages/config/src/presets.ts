export { general } from '@lorelint/rules';
export { foam, obsidian, quartz, recommended } from '@lorelint/wikis';

import { defineConfig } from 'lorelint';

/** A team's house style. Others extend it by its path, or by its name once it is an npm package. */
export default defineConfig({
  extends: ['obsidian', '../plugin'],
  ignores: ['Inbox'],
  rules: { 'no-broken-links': 'error', 'no-orphans': 'warn' },
  overrides: [{ files: ['Glazes'], rules: { 'required-fields': ['error', { fields: ['tags'] }] } }],
});

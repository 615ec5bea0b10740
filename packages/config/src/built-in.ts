import type { Plugin, Preset } from '@lorelint/core';

const wikis = () => import('@lorelint/wikis');

/** Each is imported only when a config names it. A plugin gives all of its presets. */
export const BUILT_IN: Readonly<Record<string, () => Promise<Preset | Plugin>>> = {
  recommended: async () => (await wikis()).recommended,
  obsidian: async () => (await wikis()).obsidian,
  foam: async () => (await wikis()).foam,
  quartz: async () => (await wikis()).quartz,
  'llm-wiki': async () => (await wikis()).llmWiki,
  'claude-kb': async () => (await import('@lorelint/claude-kb')).claudeKb,
  'claude-kb/cli': async () => (await import('@lorelint/claude-kb')).claudeKb,
  'bosun-skill': async () => (await import('@lorelint/bosun-skill')).bosunSkill,
  'agent-skills': async () => (await import('@lorelint/agent-skills')).agentSkills,
  'agent-skills/claude-code': async () => (await import('@lorelint/agent-skills')).agentSkills,
  aget: async () => (await import('@lorelint/aget')).aget,
  'ecw-knowledge': async () => (await import('@lorelint/ecw-knowledge')).ecwKnowledge,
  'argument-graph': async () => (await import('@lorelint/argument-graph')).argumentGraph,
};

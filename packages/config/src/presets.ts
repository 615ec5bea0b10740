import { agentSkills as agentSkillsPlugin } from '@lorelint/agent-skills';
import { aget as agetPlugin } from '@lorelint/aget';
import { argumentGraph as argumentGraphPlugin } from '@lorelint/argument-graph';
import { bosunSkill as bosunSkillPlugin } from '@lorelint/bosun-skill';
import { claudeKb as claudeKbPlugin } from '@lorelint/claude-kb';
import type { Plugin } from '@lorelint/core';
import { ecwKnowledge as ecwKnowledgePlugin } from '@lorelint/ecw-knowledge';
import { llmWiki as llmWikiPlugin } from '@lorelint/wikis';

export { general } from '@lorelint/rules';
export { foam, obsidian, quartz, recommended } from '@lorelint/wikis';

// Each is a plain `Plugin` here, so that the types inside a preset are no part of the public API.
export const agentSkills: Plugin = agentSkillsPlugin;
export const aget: Plugin = agetPlugin;
export const argumentGraph: Plugin = argumentGraphPlugin;
export const bosunSkill: Plugin = bosunSkillPlugin;
export const claudeKb: Plugin = claudeKbPlugin;
export const ecwKnowledge: Plugin = ecwKnowledgePlugin;
export const llmWiki: Plugin = llmWikiPlugin;

import { agentSkills as agentSkillsPlugin } from '@lorelint/agent-skills';
import { aget as agetPlugin } from '@lorelint/aget';
import { argumentGraph as argumentGraphPlugin } from '@lorelint/argument-graph';
import { bosunSkill as bosunSkillPlugin } from '@lorelint/bosun-skill';
import { claudeKb as claudeKbPlugin } from '@lorelint/claude-kb';
import type { Plugin, Rule } from '@lorelint/core';
import { ecwKnowledge as ecwKnowledgePlugin } from '@lorelint/ecw-knowledge';
import { general as generalPlugin } from '@lorelint/rules';
import { llmWiki as llmWikiPlugin } from '@lorelint/wikis';

export { foam, obsidian, quartz, recommended } from '@lorelint/wikis';

// Each is a plain `Plugin` here, so that the types inside a preset are no part of the public API.
export const agentSkills: Plugin = agentSkillsPlugin;
export const aget: Plugin = agetPlugin;
export const argumentGraph: Plugin = argumentGraphPlugin;
export const bosunSkill: Plugin = bosunSkillPlugin;
export const claudeKb: Plugin = claudeKbPlugin;
export const ecwKnowledge: Plugin = ecwKnowledgePlugin;
export const llmWiki: Plugin = llmWikiPlugin;

type GeneralRuleId =
  | 'fenced-code-language'
  | 'file-length'
  | 'frontmatter-schema'
  | 'index-in-sync'
  | 'known-tags'
  | 'max-age'
  | 'max-heading-depth'
  | 'no-ambiguous-links'
  | 'no-broken-anchors'
  | 'no-broken-links'
  | 'no-empty-sections'
  | 'no-near-duplicates'
  | 'no-orphans'
  | 'no-stale-code-references'
  | 'no-undefined-references'
  | 'required-fields'
  | 'required-sections'
  | 'unique-field'
  | 'valid-frontmatter';

/** The general rules, which have bare ids. */
export const general: Plugin & { readonly rules: Readonly<Record<GeneralRuleId, Rule>> } = generalPlugin;

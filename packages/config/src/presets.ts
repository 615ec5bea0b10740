export { claudeKb } from '@lorelint/claude-kb';
export { bosunSkill } from '@lorelint/bosun-skill';
export { agentSkills } from '@lorelint/agent-skills';
export { aget } from '@lorelint/aget';
export { ecwKnowledge } from '@lorelint/ecw-knowledge';
export { argumentGraph } from '@lorelint/argument-graph';
export { general } from '@lorelint/rules';
export { foam, llmWiki, obsidian, quartz, recommended } from '@lorelint/wikis';

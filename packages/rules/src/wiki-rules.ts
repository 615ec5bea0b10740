export const wikiRules = {};

export const codeRules = {};

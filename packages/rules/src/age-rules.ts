export const ageRules = {};

import { maxAge } from './max-age.ts';

export { fileAges, type FileAges } from './file-ages.ts';

export const ageRules = { 'max-age': maxAge };

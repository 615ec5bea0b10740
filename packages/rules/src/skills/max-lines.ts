import { deriveRule } from '@lorelint/core';
import { fileLength } from '../file-length.ts';

export const skillMaxLines = deriveRule(fileLength, {
  description: 'Keep a `SKILL.md` under 500 lines',
  messages: { tooLong: 'The skill has {{lines}} lines, more than {{max}}. Move detail to files in references/.' },
  defaults: { max: 499 },
});

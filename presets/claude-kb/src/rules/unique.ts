import { deriveRule } from '@lorelint/core';
import { general } from '@lorelint/rules';

export const uniqueSlug = deriveRule(general.rules['unique-field'], {
  description: 'Disallow two entries with the same slug',
  messages: { repeated: 'The slug "{{value}}" is also used in {{others}}. Give each entry its own.' },
  defaults: { field: 'slug' },
});

export const uniqueUuid = deriveRule(general.rules['unique-field'], {
  description: 'Disallow two entries with the same UUID',
  messages: { repeated: 'The UUID "{{value}}" is also used in {{others}}. Give the newer entry its own.' },
  defaults: { field: 'uuid', ignoreCase: true },
});

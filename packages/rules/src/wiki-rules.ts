import { indexInSync } from './index-in-sync.ts';
import { knownTags } from './known-tags.ts';
import { noEmptySections } from './no-empty-sections.ts';
import { noNearDuplicates } from './no-near-duplicates.ts';

export const wikiRules = {
  'index-in-sync': indexInSync,
  'known-tags': knownTags,
  'no-empty-sections': noEmptySections,
  'no-near-duplicates': noNearDuplicates,
};

import { ageRules } from './age-rules.ts';
export * from './age-rules.ts';
import { codeRules } from './code-rules.ts';
export * from './code-rules.ts';
import { wikiRules } from './wiki-rules.ts';
export * from './wiki-rules.ts';
import { definePlugin } from '@lorelint/core';
import { fencedCodeLanguage } from './fenced-code-language.ts';
import { fileLength } from './file-length.ts';
import { frontmatterSchema } from './frontmatter-schema.ts';
import { maxHeadingDepth } from './max-heading-depth.ts';
import { noAmbiguousLinks } from './no-ambiguous-links.ts';
import { noBrokenAnchors } from './no-broken-anchors.ts';
import { noBrokenLinks } from './no-broken-links.ts';
import { noOrphans } from './no-orphans.ts';
import { noUndefinedReferences } from './no-undefined-references.ts';
import { requiredFields } from './required-fields.ts';
import { requiredSections } from './required-sections.ts';
import { uniqueField } from './unique-field.ts';
import { validFrontmatter } from './valid-frontmatter.ts';

export { parseDate, wholeDaysBetween } from './dates.ts';
export { describeValue, isBlank } from './field-values.ts';
export { isKebabCase, toKebabCase } from './kebab-case.ts';
export { createTextIndex, type TextIndex } from './similarity.ts';
export { countTerms, proseOf, wordsOf, type TermCounts } from './terms.ts';
export { listSome } from './lists.ts';
export { sectionsOf, type Section } from './sections.ts';
export { citationsOf, citedReferences, referencesFolder } from './skills/citations.ts';
export { skillMaxLines } from './skills/max-lines.ts';
export { skillName } from './skills/name.ts';
export { referencesExist } from './skills/references-exist.ts';

/** The general rules. The empty name gives them bare ids. */
export const general = definePlugin({
  name: '',
  rules: {
    ...ageRules,
    ...codeRules,
    ...wikiRules,
    'fenced-code-language': fencedCodeLanguage,
    'file-length': fileLength,
    'frontmatter-schema': frontmatterSchema,
    'max-heading-depth': maxHeadingDepth,
    'no-ambiguous-links': noAmbiguousLinks,
    'no-broken-anchors': noBrokenAnchors,
    'no-broken-links': noBrokenLinks,
    'no-orphans': noOrphans,
    'no-undefined-references': noUndefinedReferences,
    'required-fields': requiredFields,
    'required-sections': requiredSections,
    'unique-field': uniqueField,
    'valid-frontmatter': validFrontmatter,
  },
});

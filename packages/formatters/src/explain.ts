import { didYouMean, LorelintError, type OptionSchema, type RuleInfo } from '@lorelint/core';

export function findRule(rules: readonly RuleInfo[], id: string): RuleInfo {
  const rule = rules.find((known) => known.id === id);
  if (rule) return rule;
  const prefixed = rules.find((known) => known.id.endsWith(`/${id}`));
  const hint = prefixed
    ? ` Did you mean "${prefixed.id}"?`
    : didYouMean(
        id,
        rules.map((known) => known.id),
      );
  throw new LorelintError(
    `Unknown rule "${id}".${hint || (id.includes('/') ? ' The rules of a preset are known only where it is in use.' : '')}`,
  );
}

export const FIX_KINDS = {
  safe: '`--fix` repairs it where there is one right answer.',
  unsafe: '`--fix-unsafe` can repair it.',
  suggestion: 'It offers suggestions, which are never applied unasked.',
} as const;

/** `string[]`, `"a" or "b"` */
export function typeOfOption(schema: OptionSchema): string {
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' or ');
  if (schema.anyOf) return schema.anyOf.map(typeOfOption).join(' or ');
  const item = schema.items && typeOfOption(schema.items);
  const list = item?.includes(' ') ? `(${item})[]` : `${item ?? 'any'}[]`;
  return [schema.type ?? 'any']
    .flat()
    .map((type) => (type === 'array' ? list : type))
    .join(' or ');
}

/** All that a rule's `meta` says, as plain text. */
export function explainRule({
  id,
  description,
  kind,
  severity,
  fix,
  question,
  options = {},
  messages,
  url,
}: RuleInfo): string {
  const section = (title: string, lines: readonly string[]) =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
  const optionLines = Object.entries(options).flatMap(([name, schema]) => [
    `${name}: ${typeOfOption(schema)}${'default' in schema ? `, by default ${JSON.stringify(schema.default)}` : ''}`,
    ...(schema.description ? [`  ${schema.description}`] : []),
  ]);
  return [
    `${id}: ${description}.`,
    '',
    `It sees ${kind === 'kb' ? 'the whole knowledge base' : 'one document at a time'}, and its severity here is ${severity}.`,
    ...(fix ? [FIX_KINDS[fix]] : []),
    ...section('Question for review', question ? [question] : []),
    ...section('Options', optionLines),
    ...section(
      'Messages',
      Object.entries(messages).map(([messageId, text]) => `${messageId}: ${text}`),
    ),
    ...(url ? ['', url] : []),
    '',
  ].join('\n');
}

import {
  lineStarts,
  parseDocument,
  summarize,
  Unreadable,
  unreadableSummary,
  type Document,
  type DocumentSummary,
  type Parser,
  type Syntax,
} from '@lorelint/markdown';
import { isDocumentRule, isKbRule } from '../api/rule.ts';
import type { RuleSettings, Settings } from '../config/settings.ts';
import { digest } from '../digest.ts';
import { findDirectives, type Directive } from './directives.ts';
import { runDocumentRules } from './document-rules.ts';
import { ruleError, unreadableFile, type RawFinding } from './raw-finding.ts';
import { timed, type Stopwatch } from './stopwatch.ts';

/** All that is kept of one document. It follows from the document's text and its `Recipe` alone, and is plain JSON. */
export interface Analysis {
  readonly summary: DocumentSummary;
  readonly starts: readonly number[];
  readonly findings: readonly RawFinding[];
  readonly directives: readonly Directive[];
  /** By the key of the collector. One that threw is missing. */
  readonly collected: Readonly<Record<string, unknown>>;
}

/** What to do with a document. */
export interface Recipe {
  /** Equal for recipes that give equal analyses. */
  readonly key: string;
  readonly parser: Parser;
  readonly syntax: Syntax;
  readonly rules: readonly RuleSettings[];
  /** By rule id. Rules with the same `collect` and options share one, which goes by the id of the first. */
  readonly collectors: ReadonlyMap<string, RuleSettings>;
}

export function createRecipe(settings: Settings, parser: Parser, inputs: readonly string[], linted: boolean): Recipe {
  const active = linted ? [...settings.rules.values()].filter(({ severity }) => severity !== 'off') : [];
  const rules = active.filter(({ rule }) => isDocumentRule(rule));
  const collecting = active.filter(({ rule }) => rule.collect !== undefined);
  const isSame = (a: RuleSettings, b: RuleSettings) =>
    a.rule.collect === b.rule.collect && spell(a.options) === spell(b.options);
  const collectors = new Map(collecting.map((own) => [own.id, collecting.find((other) => isSame(own, other)) ?? own]));
  const { syntax } = settings.dialect;
  const key = digest(
    spell([parser.name, syntax, inputs, [...rules, ...collecting].map(({ id, options }) => [id, options])]),
  );
  return { key, parser, syntax, rules, collectors };
}

/** Options are meant to be JSON, but a JavaScript config can pass a pattern or a function. */
const spell = (value: unknown) =>
  JSON.stringify(value, (_, item: unknown) =>
    item instanceof RegExp || typeof item === 'function' ? String(item) : item,
  );

/** Parses a document, runs what `recipe` says on its tree, and gives the tree back only to be dropped. */
export function analyze(
  path: string,
  text: string | Unreadable,
  recipe: Recipe,
  stopwatch?: Stopwatch,
): { analysis: Analysis; document?: Document } {
  if (text instanceof Unreadable) return unreadable(path, text);
  const { parser, syntax } = recipe;
  const starts = lineStarts(text);
  const document = timed(stopwatch, 'parse', () => parseDocument(text, { path, parser, syntax, starts }));
  if (document instanceof Unreadable) return unreadable(path, document);

  // A fix's closure would keep the tree alive.
  const findings = runDocumentRules(document, recipe.rules, stopwatch).map(asJson);
  const collected: Record<string, unknown> = {};
  const shared = new Map<unknown, unknown>();
  for (const collector of new Set(recipe.collectors.values())) {
    try {
      collected[collector.id] = timed(stopwatch, `rule ${collector.id}`, () =>
        collectOnce(collector, document, shared),
      );
    } catch (error) {
      findings.push(ruleError(collector.id, path, error));
    }
  }
  const directives = document.comments.length === 0 ? [] : findDirectives(document, starts);
  return { analysis: { summary: summarize(document), starts, findings, directives, collected }, document };
}

/** A `collect` that never looked at its options would give the same for any, so its result is kept in `shared`. */
function collectOnce({ rule, options }: RuleSettings, document: Document, shared: Map<unknown, unknown>): unknown {
  if (shared.has(rule.collect)) return shared.get(rule.collect);
  const looks: unknown[] = [];
  // Any use of a proxy first asks its handler for a trap, and this handler notes that and has none.
  const watched = new Proxy(options, new Proxy({}, { get: (_, trap) => void looks.push(trap) }));
  const result = collect({ rule, options: watched }, document);
  if (looks.length === 0) shared.set(rule.collect, result);
  return result;
}

/** Keeps a rule from changing what later runs will read, as an innocent `tags.sort()` would. */
export function freeze({ summary, collected }: Analysis): void {
  const deeply = (value: unknown) => {
    if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
      Object.values(Object.freeze(value)).forEach(deeply);
  };
  deeply(summary.frontmatter.data);
  deeply(collected);
  Object.freeze(summary.links);
  Object.freeze(summary.headings);
}

/** The result passes through JSON, so that a rule gets the same value from the cache as without it. */
export function collect({ rule, options }: Pick<RuleSettings, 'rule' | 'options'>, document: Document): unknown {
  return asJson(isKbRule(rule) ? (rule.collect?.(document, options) ?? null) : null);
}

const asJson = <T>(value: T) => JSON.parse(JSON.stringify(value)) as T;

function unreadable(path: string, { message }: Unreadable): { analysis: Analysis } {
  const findings = [unreadableFile(path, message)];
  return { analysis: { summary: unreadableSummary(path), starts: [0], findings, directives: [], collected: {} } };
}

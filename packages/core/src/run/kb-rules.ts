import type { DocumentSummary } from '@lorelint/markdown';
import { isKbRule, type KbProblem, type KbRuleContext } from '../api/rule.ts';
import { lazy, remember } from '../collections.ts';
import type { Layout } from '../config/layout.ts';
import { prefixOf } from '../config/registry.ts';
import type { RuleSettings } from '../config/settings.ts';
import { LorelintError } from '../errors.ts';
import { compare, contains, join } from '../paths.ts';
import { collect } from './analysis.ts';
import { ruleError, toRawFinding, type RawFinding } from './raw-finding.ts';
import type { Snapshot } from './snapshot.ts';
import { timedAsync } from './stopwatch.ts';

/** One KB rule on one base. */
export interface KbRun {
  /** As they are at the base's root. */
  readonly settings: RuleSettings;
  /** The documents that the rule is on for. */
  readonly paths: readonly string[];
}

const plannedRuns = new WeakMap<Layout, KbRun[]>();

/** A rule runs on each base where it is on for some document or for the root, even if the base is empty. */
export function planKbRuns(layout: Layout): KbRun[] {
  return remember(plannedRuns, layout, () => {
    const runs = new Map<string, { settings: RuleSettings; groups: (readonly string[])[] }>();
    const add = (own: RuleSettings, paths: readonly string[]) => {
      if (own.severity === 'off' || !isKbRule(own.rule)) return;
      const settings = () => layout.settingsAt(own.base).rules.get(own.id) ?? own;
      remember(runs, `${own.id} ${own.base}`, () => ({
        settings: { ...settings(), base: own.base },
        groups: [],
      })).groups.push(paths);
    };
    for (const [{ rules }, paths] of layout.groups()) for (const own of rules.values()) add(own, paths);
    for (const root of layout.roots()) for (const own of layout.settingsAt(root).rules.values()) add(own, []);
    return [...runs.values()].map(({ settings, groups }) => ({ settings, paths: groups.flat().sort(compare) }));
  });
}

export async function runKbRule(
  snapshot: Snapshot,
  { settings, paths }: KbRun,
): Promise<{ findings: RawFinding[]; figures?: unknown; error?: unknown }> {
  const { id, rule, base } = settings;
  const { layout } = snapshot;
  const findings: RawFinding[] = [];
  if (!isKbRule(rule)) return { findings };

  const settingsFor = (path: string) => layout.settingsFor(path).rules.get(id);
  const collectorKey = (path: string) => snapshot.recipeFor(path).collectors.get(id)?.id;
  const documents = lazy(() =>
    paths.flatMap((path) => {
      const { summary, collected } = snapshot.analysis(path);
      const key = collectorKey(path);
      return summary.unreadable || (key !== undefined && !(key in collected)) ? [] : summary;
    }),
  );

  /** A document that the rule is off for was not collected with the rest. */
  const lateCollected = new Map<string, unknown>();
  const collectLate = ({ path }: DocumentSummary) => {
    const document = snapshot.parse(path);
    if (!document) throw new Error(`${path} cannot be read, so nothing was collected from it.`);
    return collect(settingsFor(path) ?? settings, document);
  };

  const report = (found: KbProblem) => {
    const file = layout.documents.has(found.file) ? found.file : join(found.file);
    if (!layout.documents.has(file) && layout.isIgnoredByProject(file)) return;
    const own =
      file === base
        ? settings
        : (settingsFor(file) ?? (layout.documents.has(file) && contains(base, file) ? undefined : settings));
    const finding = toRawFinding(id, rule, found, file, (path) => snapshot.document(path)?.frontmatter);
    if (own && own.severity !== 'off') findings.push(Object.assign(finding, { severity: own.severity }));
  };

  const context: KbRuleContext = {
    ...snapshot.contextAt(base, prefixOf(id)),
    get documents() {
      return documents();
    },
    options: settings.options,
    optionsFor: ({ path }) => (settingsFor(path) ?? settings).options,
    collected(document) {
      const key = collectorKey(document.path);
      const { collected } = snapshot.analysis(document.path);
      return key !== undefined && key in collected
        ? collected[key]
        : remember(lateCollected, document.path, () => collectLate(document));
    },
    report,
  };

  try {
    return { findings, figures: await timedAsync(snapshot.stopwatch, `rule ${id}`, () => rule.check(context)) };
  } catch (error) {
    if (error instanceof LorelintError) throw error;
    return { findings: [...findings, ruleError(id, base, error)], error };
  }
}

import type { Preset } from './config.ts';
import type { Dialect } from './dialect.ts';
import type { Changes, Fixer } from './fix.ts';
import type { OptionSchemas } from './options.ts';
import type { Finding, GraphEdge, Verdict } from './result.ts';
import type { BaseContext, KbRule, Rule } from './rule.ts';

export interface Plugin {
  /** Prefixes the ids of its rules and further presets. With none, its key under `plugins` serves. */
  readonly name?: string;
  readonly rules?: Readonly<Record<string, Rule>>;
  /** `default` goes by the plugin's name, any other by `<name>/<key>`. */
  readonly presets?: Readonly<Record<string, Preset>>;
  /** Dialects that configs can name under `links`. */
  readonly dialects?: readonly Dialect[];
  /** The edges between a base's documents that are not links, for `lorelint graph`. */
  readonly edges?: (
    context: Omit<ReportContext, 'findings' | 'verdicts'>,
  ) => readonly GraphEdge[] | Promise<readonly GraphEdge[]>;
  /** What `lorelint report <name>` prints for each of the plugin's knowledge bases. */
  readonly report?: (context: ReportContext) => ReportOutput | Promise<ReportOutput>;
}

export interface ReportContext extends BaseContext {
  /** The findings in this base, before the baseline hides any. */
  readonly findings: readonly Finding[];
  /** The verdicts that hold for those findings, and the `fixed` ones. */
  readonly verdicts: readonly Verdict[];
  /** What one of the plugin's KB rules returns for this base, whether or not it is on. */
  readonly figures: <Schemas extends OptionSchemas, MessageId extends string, Collected, Figures>(
    rule: KbRule<Schemas, MessageId, Collected, Figures>,
  ) => Promise<Figures>;
}

export interface ReportOutput {
  readonly text: string;
  /** The figures behind the text, for `--format json`. */
  readonly data: unknown;
  /** What `--write` changes. The fixer is on the base's root, so pick a file with `fixer.in(path)`. */
  readonly changes?: (fixer: Fixer) => Changes;
}

/** Gives a plugin its types. */
export function definePlugin<P extends Plugin>(plugin: P): P {
  return plugin;
}

import {
  lineStarts,
  parseDocument,
  Unreadable,
  type DecodedText,
  type Document,
  type DocumentSummary,
} from '@lorelint/markdown';
import type { BaseContext } from '../api/rule.ts';
import { lazy, remember } from '../collections.ts';
import type { Layout } from '../config/layout.ts';
import { LorelintError } from '../errors.ts';
import type { Host } from '../host/host.ts';
import { readText, versionOf, type FileText } from '../host/text.ts';
import { LinkGraph } from '../links/graph.ts';
import { isMarkdown } from '../paths.ts';
import { analyze, freeze, type Analysis, type Recipe } from './analysis.ts';
import { createKnowledgeBase, createProjectFiles } from './knowledge-base.ts';
import { runRemarkPlugins } from './remark-findings.ts';
import type { Plan, Session, Stored } from './session.ts';
import { timed, type Stopwatch } from './stopwatch.ts';

/** The project at one moment. Each document is analysed at most once, when something first asks about it. */
export class Snapshot {
  readonly session: Session;
  readonly layout: Layout;
  readonly recipeFor: (path: string) => Recipe;
  readonly host: Host;
  readonly stopwatch: Stopwatch | undefined;
  readonly links: LinkGraph = new LinkGraph(this);
  readonly #stored = new Map<string, Stored>();
  readonly #texts = new Map<string, FileText>();
  readonly #contexts = new Map<string, BaseContext>();
  readonly #now: Date;
  readonly #history = lazy(() => this.host.history());

  constructor(session: Session, plan: Plan, host: Host, stopwatch?: Stopwatch) {
    this.session = session;
    this.layout = plan.layout;
    this.recipeFor = (path) => plan.recipeFor(path);
    this.host = host;
    this.stopwatch = stopwatch;
    this.#now = host.now();
  }

  stored(path: string): Stored {
    return remember(this.#stored, path, () =>
      timed(this.stopwatch, 'read files', () => this.#recall(path) ?? this.#analyze(path)),
    );
  }

  analysis(path: string): Analysis {
    return this.stored(path).analysis;
  }

  /** Any Markdown file, linted or not. */
  document(path: string): DocumentSummary | undefined {
    const exists =
      this.layout.documents.has(path) || (isMarkdown(path) && this.layout.tree.find(path)?.kind === 'file');
    return exists ? this.analysis(path).summary : undefined;
  }

  /** The text that this snapshot's offsets refer to. */
  content(path: string): DecodedText | Unreadable {
    const { content, version } = remember(this.#texts, path, () => readText(this.host, path));
    const analysed = this.#stored.get(path);
    if (analysed && analysed.version !== version)
      throw new LorelintError(`${path} changed while it was being checked. Run again.`);
    return content;
  }

  text(path: string): string | undefined {
    const content = this.content(path);
    return content instanceof Unreadable ? undefined : content.text;
  }

  lineStarts(path: string): readonly number[] {
    return this.#stored.get(path)?.analysis.starts ?? lineStarts(this.text(path) ?? '');
  }

  /** Parses a document again, for the rare step that needs its tree back. */
  parse(path: string): Document | undefined {
    const text = this.text(path);
    const { parser, syntax } = this.recipeFor(path);
    const document = text === undefined ? undefined : parseDocument(text, { path, parser, syntax });
    return document instanceof Unreadable ? undefined : document;
  }

  /** What a plugin's rules and report see at a root. They all get the same `kb`, so they can share a model of it. */
  contextAt(root: string, plugin: string): BaseContext {
    const exists = this.layout.exists(root, plugin);
    return remember(this.#contexts, `${exists} ${root}`, () => ({
      kb: createKnowledgeBase(this, root, exists, () => (exists ? this.layout.documentsIn(root) : [])),
      files: createProjectFiles(this),
      now: this.#now,
      history: this.#history,
    }));
  }

  #recall(path: string): Stored | undefined {
    const { analyses, cache } = this.session;
    const known = analyses.get(path) ?? cache?.get(path);
    if (known?.recipe !== this.recipeFor(path).key || known.version === undefined) return undefined;
    if (known.version !== versionOf(this.host, path)) return undefined;
    freeze(known.analysis);
    analyses.set(path, known);
    return known;
  }

  #analyze(path: string): Stored {
    const recipe = this.recipeFor(path);
    const { content, version } = readText(this.host, path);
    const { analysis, document } = analyze(
      path,
      content instanceof Unreadable ? content : content.text,
      recipe,
      this.stopwatch,
    );
    freeze(analysis);
    let stored: Stored = { version, recipe: recipe.key, analysis };
    if (!recipe.parser.runPlugins) this.session.cache?.set(path, stored);
    else if (document && this.layout.documents.has(path))
      stored = { ...stored, remarkFindings: runRemarkPlugins(recipe.parser, document) };
    this.session.analyses.set(path, stored);
    return stored;
  }
}

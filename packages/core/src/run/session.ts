import { loadParser, type Parser } from '@lorelint/markdown';
import { remember } from '../collections.ts';
import { Layout } from '../config/layout.ts';
import type { ConfigLoader, ProjectConfig } from '../config/loader.ts';
import type { Settings } from '../config/settings.ts';
import { ConfigError, messageOf } from '../errors.ts';
import { FileTree } from '../host/file-tree.ts';
import type { Host } from '../host/host.ts';
import { createRecipe, type Analysis, type Recipe } from './analysis.ts';
import type { RawFinding } from './raw-finding.ts';
import { Snapshot } from './snapshot.ts';
import { timedAsync, type Stopwatch } from './stopwatch.ts';

/** One document's analysis, with what it was made from. */
export interface Stored {
  readonly version: string | undefined;
  readonly recipe: string;
  readonly analysis: Analysis;
  readonly remarkFindings?: Promise<RawFinding[]>;
}

/** Keeps analyses between processes. It may forget anything at any time. */
export interface AnalysisCache {
  get(path: string): Stored | undefined;
  set(path: string, stored: Stored): void;
}

/** A layout with the parsers that it needs. */
export interface Plan {
  readonly layout: Layout;
  recipeFor(path: string): Recipe;
}

/** What outlives a run: the config, the last layout, the parsers, and each document's latest analysis. */
export class Session {
  readonly config: ProjectConfig;
  readonly loader: ConfigLoader;
  readonly cache: AnalysisCache | undefined;
  readonly analyses = new Map<string, Stored>();
  readonly #parsers = new Map<string, Promise<Parser>>();
  #plan: Plan | undefined;

  constructor(config: ProjectConfig, loader: ConfigLoader, cache?: AnalysisCache) {
    this.config = config;
    this.loader = loader;
    this.cache = cache;
  }

  /** A view of the project as `host` has it now. Documents are read when first asked for. */
  async snapshot(host: Host, stopwatch?: Stopwatch): Promise<Snapshot> {
    const plan = await timedAsync(stopwatch, 'list files', () =>
      this.#plan?.layout.tree.adopt(host) ? this.#plan : this.#createPlan(host, stopwatch),
    );
    if (plan !== this.#plan)
      for (const path of this.analyses.keys()) if (!plan.layout.documents.has(path)) this.analyses.delete(path);
    this.#plan = plan;
    return new Snapshot(this, plan, host, stopwatch);
  }

  /** A view of a changed project that leaves earlier snapshots usable beside it. */
  async preview(host: Host): Promise<Snapshot> {
    return new Snapshot(this, await this.#createPlan(host), host);
  }

  async #createPlan(host: Host, stopwatch?: Stopwatch): Promise<Plan> {
    const layout = await Layout.create(this.config, new FileTree(host), this.loader);
    const parsers = new Map<Settings, Parser>();
    const fallback = layout.settingsAt(layout.roots()[0] ?? '');
    for (const settings of new Set([...layout.documents.values(), fallback])) {
      parsers.set(settings, await timedAsync(stopwatch, 'load parser', () => this.#loadParser(settings)));
    }
    const recipes = { linted: new Map<Settings, Recipe>(), other: new Map<Settings, Recipe>() };
    return {
      layout,
      recipeFor(path) {
        const settings = layout.settingsFor(path);
        const linted = layout.documents.has(path);
        const parser = (parsers.get(settings) ?? parsers.get(fallback)) as Parser;
        return remember(linted ? recipes.linted : recipes.other, settings, () =>
          createRecipe(settings, parser, layout.inputs, linted),
        );
      },
    };
  }

  async #loadParser(settings: Settings): Promise<Parser> {
    try {
      if (settings.remarkPlugins.length > 0) return await loadParser(settings);
      return await remember(this.#parsers, settings.parser, () => loadParser(settings));
    } catch (error) {
      throw new ConfigError(messageOf(error), this.config.origin);
    }
  }
}

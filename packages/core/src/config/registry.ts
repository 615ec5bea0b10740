import type { Dialect } from '../api/dialect.ts';
import type { Plugin } from '../api/plugin.ts';
import type { Rule } from '../api/rule.ts';
import { ConfigError, type Origin } from '../errors.ts';
import { DIALECTS } from '../links/dialects.ts';
import { DIRECTIVE_RULES } from '../run/directives.ts';

export const prefixOf = (id: string) => id.slice(0, Math.max(id.lastIndexOf('/'), 0));

const qualify = (prefix: string, name: string) => (prefix === '' ? name : `${prefix}/${name}`);

const PLUGIN_KEYS = ['name', 'rules', 'presets', 'dialects', 'edges', 'report'];

/** A plugin has a name, or something that no config has. */
export function isPlugin(value: unknown): value is Plugin {
  if (typeof value !== 'object' || value === null) return false;
  const { name, rules, presets } = value as Plugin;
  return presets !== undefined || (name !== undefined && Object.values(rules ?? {}).some(hasMeta));
}

const hasMeta = (rule: unknown) => typeof rule === 'object' && rule !== null && 'meta' in rule;

/** The plugins, rules and dialects that a project's config brings together. */
export class Registry {
  readonly plugins = new Map<string, Plugin>();
  readonly rules = new Map<string, Rule>(Object.entries(DIRECTIVE_RULES));
  readonly dialects = new Map<string, Dialect>(Object.entries(DIALECTS));

  /** Returns the plugin's name. The general rules have the name `''`, and so bare ids. */
  add(value: unknown, key: string | undefined, origin: Origin): string {
    const plugin = checkPlugin(value, origin);
    const name = plugin.name ?? key;
    if (name === undefined) throw new ConfigError('This plugin needs a "name", or an entry under "plugins".', origin);
    const known = this.plugins.get(name);
    // A shared preset may bring the general rules from another copy of Lorelint.
    if (known === plugin || (known && name === '')) return name;
    if (known) throw new ConfigError(`Two different plugins are named "${name}".`, origin);
    this.plugins.set(name, plugin);
    for (const [id, rule] of Object.entries(plugin.rules ?? {})) this.rules.set(qualify(name, id), rule);
    for (const dialect of plugin.dialects ?? []) this.dialects.set(dialect.name, dialect);
    return name;
  }

  /** The presets of the plugins so far, by full name. */
  presets(): Map<string, { plugin: string; preset: unknown }> {
    return new Map(
      [...this.plugins].flatMap(([plugin, { presets = {} }]) =>
        Object.entries(presets).map(
          ([key, preset]) => [key === 'default' ? plugin : qualify(plugin, key), { plugin, preset }] as const,
        ),
      ),
    );
  }
}

function checkPlugin(value: unknown, origin: Origin): Plugin {
  if (typeof value !== 'object' || value === null || !PLUGIN_KEYS.some((key) => key in value)) {
    throw new ConfigError(
      'This is not a plugin. Export the result of definePlugin({ name, rules }) as the default.',
      origin,
    );
  }
  const { rules = {} } = value as {
    rules?: Record<string, (Omit<Rule, 'meta'> & { meta?: Partial<Rule['meta']> }) | null>;
  };
  for (const [id, rule] of Object.entries(rules)) {
    const fail = (problem: string) => new ConfigError(`The plugin's rule "${id}" ${problem}.`, origin);
    if (id.includes('/')) throw fail('has a "/" in its name');
    if (!rule?.meta?.messages) throw fail('has no "meta.messages"');
    if (!rule.create === !rule.check) throw fail('needs either "create" (a document rule) or "check" (a KB rule)');
  }
  return value;
}

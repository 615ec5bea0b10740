import { createEngine, createMemoryHost, type Config, type RuleInfo } from '@lorelint/core';
import { BUILT_IN } from '../../packages/config/src/built-in.ts';
import { general } from '../../packages/rules/src/index.ts';

export const PRESET_NAMES = Object.keys(BUILT_IN);

/** Every rule that a built-in preset knows, with the severity that the preset gives it. */
export async function rulesOf(name: string): Promise<readonly RuleInfo[]> {
  const loaded = await BUILT_IN[name]?.();
  const config =
    loaded && 'presets' in loaded
      ? { plugins: { general, loaded }, extends: [name] }
      : { plugins: { general }, extends: [loaded] };
  return createEngine({ host: createMemoryHost(), config: config as Config }).rules();
}

export async function allRules(): Promise<RuleInfo[]> {
  const lists = await Promise.all(PRESET_NAMES.map(rulesOf));
  return [...new Map(lists.flat().map((rule) => [rule.id, rule])).values()];
}

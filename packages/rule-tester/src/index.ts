import type { Config, OptionsOf, Rule } from '@lorelint/core';
import type { Case, Cases } from './cases.ts';
import { FORMS, runCase } from './run-case.ts';

export type { Case, Cases, ExpectedFinding, InvalidCase, Output } from './cases.ts';

export interface RuleTesterOptions {
  /** `test` from vitest or from `node:test`. */
  readonly test: (name: string, run: () => Promise<void>) => unknown;
  /** Settings for every case, such as `links` or `root`. Only the tested rule is on. */
  readonly config?: Config;
}

export type RuleTester = <R extends Rule>(
  name: string,
  rule: R,
  cases: Cases<OptionsOf<NonNullable<R['meta']['options']>>, keyof R['meta']['messages'] & string>,
) => void;

/** Gives a function that registers one test for each case. Each is run with LF, with CRLF and with a byte order mark. */
export function createRuleTester({ test, config = {} }: RuleTesterOptions): RuleTester {
  return (name, rule, { valid = [], invalid = [] }) => {
    if (valid.length + invalid.length === 0) throw new Error(`${name} has no cases.`);
    const register = (verb: string, testCase: Case<object>, index: number) =>
      test(`${name} ${verb} ${testCase.name ?? titleOf(testCase, index)}`, async () => {
        if (verb === 'reports' && !(testCase as { findings?: unknown[] }).findings?.length)
          throw new Error('An invalid case needs "findings".');
        for (const form of FORMS) {
          try {
            await runCase(rule, config, testCase, form);
          } catch (error) {
            if (error instanceof Error && form !== FORMS[0])
              error.message = `Saved with ${form.name}: ${error.message}`;
            throw error;
          }
        }
      });
    valid.forEach((each, index) => register('accepts', typeof each === 'string' ? { text: each } : each, index));
    invalid.forEach((each, index) => register('reports', each, index));
  };
}

const titleOf = ({ text }: Case<object>, index: number) =>
  text === undefined ? `case ${index + 1}` : JSON.stringify(text.slice(0, 60));

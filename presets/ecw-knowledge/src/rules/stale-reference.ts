import { deriveRule } from '@lorelint/core';
import { general } from '@lorelint/rules';

/** The endings by which ECW knows a component of a Java project. */
export const JAVA_SUFFIXES = [
  ...['BizServiceImpl', 'BizService', 'ManagerImpl', 'Manager', 'FacadeImpl', 'Facade', 'Mapper', 'Helper'],
  ...['StrategyImpl', 'Strategy', 'Component', 'ServiceImpl', 'Controller', 'Repository', 'Handler'],
];

export const staleReference = deriveRule(general.rules['no-stale-code-references'], {
  description: 'Disallow classes, functions and paths that the source no longer has',
});

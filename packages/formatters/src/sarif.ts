import type { Evidence, Finding } from '@lorelint/core';
import manifest from '../package.json' with { type: 'json' };
import type { Formatter } from './formatter.ts';
import { printable, toJson } from './text.ts';

const LEVELS = { error: 'error', warn: 'warning', info: 'note', off: 'none' } as const;

/** In a SARIF message, brackets would start a link and braces a placeholder. */
const message = (text: string) => ({
  text: printable(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&'),
});

export const sarif: Formatter = async ({ findings }, { linter, displayPath }) => {
  const known = new Map((await linter.rules()).map((rule) => [rule.id, rule]));
  const ids = [...new Set(findings.map(({ ruleId }) => ruleId))].sort();

  const location = ({
    file,
    line,
    column,
    endLine,
    endColumn,
  }: Pick<Finding, 'file' | 'line' | 'column' | 'endLine' | 'endColumn'>) => ({
    physicalLocation: {
      artifactLocation: { uri: displayPath(file).split(/[/\\]/).map(encodeURIComponent).join('/') },
      region: { startLine: line ?? 1, startColumn: column, endLine, endColumn },
    },
  });
  const related = ({ note, ...place }: Evidence, id: number) => ({
    id,
    ...location(place),
    ...(note && { message: message(note) }),
  });

  const rules = ids.map((id) => {
    const rule = known.get(id);
    return {
      id,
      ...(rule && {
        shortDescription: { text: rule.description },
        helpUri: rule.url,
        defaultConfiguration: { level: LEVELS[rule.severity] },
      }),
    };
  });
  const results = findings.map((finding) => ({
    ruleId: finding.ruleId,
    ruleIndex: ids.indexOf(finding.ruleId),
    level: LEVELS[finding.severity],
    message: message([finding.message, finding.question].filter(Boolean).join(' ')),
    locations: [location(finding)],
    relatedLocations: finding.evidence?.map(related),
    partialFingerprints: { 'lorelint/v1': finding.fingerprint },
  }));
  return toJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Lorelint', version: manifest.version, rules } },
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  });
};

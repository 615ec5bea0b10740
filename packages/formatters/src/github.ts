import type { Formatter } from './formatter.ts';
import { printable, summaryLine } from './text.ts';

const COMMANDS = { error: 'error', warn: 'warning', info: 'notice' } as const;

const data = (text: string) => printable(text).replaceAll('%', '%25');
const property = (value: string | number) => data(String(value)).replaceAll(':', '%3A').replaceAll(',', '%2C');

/** Workflow commands, which GitHub Actions shows as annotations. */
export const github: Formatter = ({ findings, summary }, { displayPath }) => {
  const lines = findings.map(({ severity, file, line, column, endLine, endColumn, ruleId, message }) => {
    // GitHub refuses columns on an annotation that spans lines.
    const columns = line === endLine && { col: column, endColumn };
    const properties = Object.entries({
      file: displayPath(file).replaceAll('\\', '/'),
      line,
      endLine,
      ...columns,
      title: ruleId,
    });
    const written = properties.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${property(value)}`));
    return `::${COMMANDS[severity]} ${written.join(',')}::${data(message)}\n`;
  });
  return `${lines.join('')}${summaryLine(summary)}\n`;
};

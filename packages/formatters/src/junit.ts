import { groupBy, type Finding } from '@lorelint/core';
import type { Formatter } from './formatter.ts';
import { escapeMarkup } from './markup.ts';
import { placeOf, SEVERITY_NAMES } from './text.ts';

/** A suite for each file and a failed case for each finding. A clean run has one passing case, as some readers need one. */
export const junit: Formatter = ({ findings }, { displayPath }) => {
  const testCase = (finding: Finding) => {
    const [place, file, rule, message] = [
      placeOf(finding, displayPath),
      displayPath(finding.file),
      finding.ruleId,
      finding.message,
    ].map(escapeMarkup);
    return [
      `    <testcase name="${rule} at ${place}" classname="${file}" file="${file}">`,
      `      <failure type="${SEVERITY_NAMES[finding.severity]}" message="${message}">${place}: ${message}</failure>`,
      '    </testcase>',
    ];
  };
  const suites = [...groupBy(findings, ({ file }) => file)].flatMap(([file, group]) => [
    `  <testsuite name="${escapeMarkup(displayPath(file))}" tests="${group.length}" failures="${group.length}" errors="0">`,
    ...group.flatMap(testCase),
    '  </testsuite>',
  ]);
  const clean = [
    '  <testsuite name="lorelint" tests="1" failures="0" errors="0">',
    '    <testcase name="no findings" classname="lorelint"/>',
    '  </testsuite>',
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="lorelint" tests="${Math.max(findings.length, 1)}" failures="${findings.length}" errors="0">`,
    ...(findings.length > 0 ? suites : clean),
    '</testsuites>\n',
  ].join('\n');
};

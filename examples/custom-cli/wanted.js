#!/usr/bin/env node
// Lists the pages that a vault links to and lacks. Usage: wanted.js [folder]
import { createLinter, LorelintError } from 'lorelint';

try {
  const linter = await createLinter({ cwd: process.argv[2], config: { extends: ['obsidian'] } });
  const { findings } = await linter.lint();
  const wanted = new Map();
  for (const { ruleId, subject, file } of findings) {
    if (ruleId === 'no-broken-links') wanted.set(subject, [...(wanted.get(subject) ?? []), file]);
  }
  for (const [name, files] of [...wanted].sort(([, a], [, b]) => b.length - a.length)) {
    console.log(`${name}: ${files.join(', ')}`);
  }
  process.exitCode = wanted.size > 0 ? 1 : 0;
} catch (error) {
  if (!(error instanceof LorelintError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}

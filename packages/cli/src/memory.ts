const LARGE_BASE = 10_000;

/**
 * V8 lets its heap grow to four times what is in use before it collects. That is quickest, but on a large base it means
 * gigabytes of garbage. The setting holds for the whole process, so the CLI makes it and the library does not.
 */
export function limitGarbage(documents: number): void {
  if (documents >= LARGE_BASE) process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=20');
}

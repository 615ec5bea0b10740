import type { Field, FieldPath, Frontmatter } from '../document.ts';

/** Where the value at `path` is written, if it is. */
export function fieldAt({ fields }: Frontmatter, path: FieldPath): Field | undefined {
  return fields.find(
    (field) => field.path.length === path.length && field.path.every((name, i) => String(name) === String(path[i])),
  );
}

export function valueAt({ data }: Frontmatter, path: FieldPath): unknown {
  let value: unknown = data;
  for (const name of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, name)) return undefined;
    value = (value as Record<string | number, unknown>)[name];
  }
  return value;
}

import type { Field, Frontmatter, Link, Syntax } from '../document.ts';
import { readWikiLink } from '../wiki-link.ts';
import { valueAt } from './fields.ts';

const WIKI_LINK = /\[\[([^[\]]*)\]\]/g;
const ONLY_A_WIKI_LINK = /^\[\[[^[\]]+\]\]$/;

export function frontmatterLinks(frontmatter: Frontmatter, text: string, syntax: Syntax): Link[] {
  if (!syntax.frontmatterLinks && !syntax.linkFields) return [];
  return frontmatter.fields.flatMap((field) => {
    const value = valueAt(frontmatter, field.path);
    if (typeof value !== 'string') return [];
    if (syntax.linkFields?.includes(String(field.path[0]))) {
      return value.includes('[[') ? bracketed(value, field, text) : bare(value, field, text);
    }
    return syntax.frontmatterLinks && ONLY_A_WIKI_LINK.test(value) ? bracketed(value, field, text) : [];
  });
}

/** The value gives each link's meaning and the source its place, since escapes make the two differ. */
function bracketed(value: string, field: Field, text: string): Link[] {
  const written = [...text.slice(...field.value).matchAll(WIKI_LINK)];
  return [...value.matchAll(WIKI_LINK)].flatMap(([, inner = ''], index) => {
    const source = written[index];
    if (!source) return [];
    const at = field.value[0] + source.index;
    return { ...link(inner, source[1] ?? '', at + 2), range: [at, at + source[0].length] as const, field: field.path };
  });
}

function bare(value: string, field: Field, text: string): Link[] {
  const source = text.slice(...field.value);
  if (value.trim() === '' || source.startsWith('*')) return [];
  const quote = /^["']/.test(source) ? 1 : 0;
  const found = link(value, source.slice(quote, source.length - quote), field.value[0] + quote);
  return [{ ...found, range: found.destination, field: field.path }];
}

function link(value: string, source: string, offset: number): Omit<Link, 'range'> {
  const { start, end } = readWikiLink(source);
  const { start: _start, end: _end, ...parts } = readWikiLink(value);
  return { kind: 'wiki', ...parts, destination: [offset + start, offset + end] };
}

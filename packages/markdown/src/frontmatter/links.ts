import type { Field, Frontmatter, Link, Range, Syntax } from '../document.ts';
import { readWikiLink, toLink } from '../wiki-link.ts';
import { valueAt } from './fields.ts';

const WIKI_LINK = /\[\[[^[\]]*\]\]/g;
const ONLY_A_WIKI_LINK = /^\[\[[^[\]]+\]\]$/;

export function frontmatterLinks(frontmatter: Frontmatter, text: string, syntax: Syntax): Link[] {
  const links: Link[] = [];
  for (const field of syntax.frontmatterLinks || syntax.linkFields ? frontmatter.fields : []) {
    const value = valueAt(frontmatter, field.path);
    if (typeof value !== 'string') continue;
    if (syntax.linkFields?.includes(String(field.path[0])))
      (value.includes('[[') ? addBracketed : addBare)(links, value, field, text);
    else if (syntax.frontmatterLinks && ONLY_A_WIKI_LINK.test(value)) addBracketed(links, value, field, text);
  }
  return links;
}

/** The value gives each link's meaning and the source its place, since escapes make the two differ. */
function addBracketed(links: Link[], value: string, field: Field, text: string): void {
  const source = text.slice(field.value[0], field.value[1]);
  let from = 0;
  for (const meant of value.match(WIKI_LINK) ?? []) {
    WIKI_LINK.lastIndex = from;
    const written = WIKI_LINK.exec(source);
    if (!written) return;
    from = WIKI_LINK.lastIndex;
    const range = [field.value[0] + written.index, field.value[0] + from] as const;
    links.push(link(meant.slice(2, -2), written[0].slice(2, -2), range[0] + 2, field, range));
  }
}

function addBare(links: Link[], value: string, field: Field, text: string): void {
  const source = text.slice(...field.value);
  if (value.trim() === '' || source.startsWith('*')) return;
  const quote = /^["']/.test(source) ? 1 : 0;
  links.push(link(value, source.slice(quote, source.length - quote), field.value[0] + quote, field));
}

function link(meant: string, written: string, offset: number, field: Field, range?: Range): Link {
  const place = readWikiLink(written);
  const destination = [offset + place.start, offset + place.end] as const;
  const found = toLink('wiki', readWikiLink(meant), range ?? destination, destination);
  found.field = field.path;
  return found;
}

import type { Root } from 'mdast';
import type { Parser } from './parser.ts';

export async function loadSatteri(): Promise<Parser> {
  const { markdownToMdast } = await import('satteri');
  return {
    name: 'satteri',
    parse(text, { wikiLinks: wikilinks = false, math = false }) {
      const tree: unknown = markdownToMdast(text, { features: { gfm: true, frontmatter: true, wikilinks, math } });
      return tree as Root;
    },
  };
}

import type { Root } from 'mdast';
import type { PluggableList } from 'unified';
import type { Range, Syntax } from '../document.ts';

/** A message that a remark plugin attached to a file. */
export interface PluginMessage {
  readonly source?: string;
  readonly ruleId?: string;
  readonly reason: string;
  readonly fatal?: boolean;
  readonly range?: Range;
}

/** One of the two Markdown parsers. `parseDocument` makes their trees equal. */
export interface Parser {
  readonly name: 'remark' | 'satteri';
  parse(text: string, syntax: Syntax): Root;
  /** Runs the remark plugins, which may change the tree. Absent when there are none. */
  runPlugins?(tree: Root, file: { path: string; text: string }): Promise<PluginMessage[]>;
}

export interface ParserOptions {
  readonly parser?: 'auto' | Parser['name'] | undefined;
  readonly remarkPlugins?: PluggableList | undefined;
}

/** Loads a parser. `auto` is satteri when it loads and there are no remark plugins, else remark. */
export async function loadParser({ parser = 'auto', remarkPlugins = [] }: ParserOptions = {}): Promise<Parser> {
  if (parser === 'satteri' && remarkPlugins.length > 0) {
    throw new Error('The satteri parser cannot run remarkPlugins. Set "parser" to "auto" or "remark".');
  }
  if (parser !== 'remark' && remarkPlugins.length === 0) {
    try {
      return await (await import('./satteri.ts')).loadSatteri();
    } catch (cause) {
      if (parser === 'satteri') {
        throw new Error('The optional package satteri does not load here. Set "parser" to "auto" or "remark".', {
          cause,
        });
      }
    }
  }
  return (await import('./remark.ts')).createRemarkParser(remarkPlugins);
}

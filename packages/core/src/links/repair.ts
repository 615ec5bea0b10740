import type { DocumentSummary, Heading, Link } from '@lorelint/markdown';
import type { Repair } from '../api/knowledge-base.ts';
import { groupBy, lazy, remember } from '../collections.ts';
import { foldedName } from '../host/file-tree.ts';
import { nearest, nearestAmong } from '../nearest.ts';
import {
  basename,
  dirname,
  isMarkdown,
  join,
  percentDecode,
  relative,
  stem,
  withoutMarkdownExtension,
} from '../paths.ts';
import { aliasesOf } from './aliases.ts';
import { slugsOf } from './anchors.ts';
import type { Linker } from './linker.ts';
import { spellFragment, spellTarget } from './spell.ts';
import { isWiki, looksLikeAddress, pathOf } from './targets.ts';

type Guess = Pick<Repair, 'reason' | 'path'>;

/** Names that many folders have. That only one such file is left says nothing about where another went. */
const COMMON_NAME = /^(?:readme|index|_index|license|changelog|contributing|skill)$/;

const pageName = (path: string) => foldedName(stem(path));

function indexNames(entries: Iterable<readonly [path: string, name: string]>) {
  const paths = groupBy(entries, ([, name]) => name);
  const closest = nearestAmong([...paths.keys()]);
  const named = (name: string | undefined) => (name === undefined ? [] : (paths.get(name) ?? []).map(([path]) => path));
  return { named, near: (name: string) => named(closest(name)) };
}

const fileIndexes = new WeakMap<readonly string[], ReturnType<typeof indexNames>>();

/** Works out what broken links mean. Its indexes are built on the first miss. */
export function createRepairer(linker: Linker): (link: Link, source: string) => Repair | undefined {
  const { space, resolver, tree, dialect } = linker;

  const byFileName = lazy(() => {
    const files = dialect.syntax.wikiLinks ? space.files() : tree.walk(space.root).files;
    return remember(fileIndexes, files, () => indexNames(files.map((path) => [path, pageName(path)])));
  });
  const byOwnName = lazy(() => {
    const names = resolver.names?.();
    return names && indexNames([...names].map(([path, name]) => [path, foldedName(name)]));
  });
  const byAlias = lazy(() =>
    indexNames(
      space
        .documents()
        .flatMap((document) =>
          [...new Set(aliasesOf(document).map(foldedName))].map((alias) => [document.path, alias] as const),
        ),
    ),
  );

  /** Many links tend to want the same missing page. */
  const slips = new Map<string, string[]>();

  /** Whether the path as written may be right after all, and its file merely not there yet. */
  const mayBeMeant = (written: string, expected: string | undefined, namesake: string, link: Link) => {
    const path = expected ?? join(space.root, written);
    const withoutDigits = (text: string) => text.replace(/\d+/g, '');
    const isPlanned =
      isWiki(link) && written.includes('/') && space.find(dirname(path), { ignoreCase: true }) !== undefined;
    const isOtherVersion =
      dirname(path) !== dirname(namesake) && withoutDigits(dirname(path)) === withoutDigits(dirname(namesake));
    const isFar = [relative(dirname(path), namesake), relative(dirname(namesake), path)].every((way) =>
      way.startsWith('../../'),
    );
    return (
      isFar || path.startsWith('../') || written.endsWith('/') || isPlanned || isOtherVersion || tree.isIgnored(path)
    );
  };

  function* guesses(link: Link, source: string): Generator<Guess> {
    const written = pathOf(link);
    const name = pageName(written.replace(/\/+$/, ''));
    const resolution = linker.resolve(link, source);
    if (resolution.status !== 'missing' || resolution.rivals || name === '' || looksLikeAddress(link)) return;
    const certain = (reason: Guess['reason'], paths: readonly string[]) =>
      paths.map((path): Guess => ({ reason: paths.length === 1 ? reason : 'similar', path }));

    if (resolution.expected !== undefined) {
      const { expected } = resolution;
      const recased = space.find(expected, { ignoreCase: true });
      if (recased && recased.path !== tree.shorten(expected)) yield { reason: 'case', path: recased.path };
      const extended = ['md', 'markdown'].flatMap(
        (extension) => space.find(`${expected}.${extension}`, { ignoreCase: true })?.path ?? [],
      );
      yield* certain('extension', extended);
    }

    const ownNames = isWiki(link) ? byOwnName() : undefined;
    const index = ownNames ?? byFileName();
    const namesakes = index.named(name).filter((path) => isMarkdown(path) || !isMarkdown(written));
    // Of several, the likeliest is the one in a folder of the same name.
    const inSameFolder = (path: string) => Number(basename(dirname(path)) === basename(dirname(written)));
    namesakes.sort((a, b) => inSameFolder(b) - inSameFolder(a));
    const aliased = isWiki(link) ? byAlias().named(foldedName(written)) : [];
    if (namesakes.length === 0) yield* certain('alias', aliased);

    const sameCase = (path: string) => stem(path) === withoutMarkdownExtension(basename(written));
    const [only] = namesakes;
    if (only !== undefined) {
      const doubtful =
        COMMON_NAME.test(name) ||
        only === source ||
        aliased.length > 0 ||
        mayBeMeant(written, resolution.expected, only, link);
      const reason = written.includes('/') || resolution.expected !== undefined || sameCase(only) ? 'moved' : 'case';
      yield* certain(doubtful ? 'similar' : reason, namesakes);
    }
    if (ownNames) yield* certain('similar', byFileName().named(name));
    yield* certain(
      'similar',
      remember(slips, `${index === ownNames} ${name}`, () => index.near(name)).filter((path) => path !== source),
    );
  }

  return (link, source) => {
    for (const guess of guesses(link, source)) {
      const target = spellTarget(linker, link, source, guess.path);
      if (target === undefined) continue;
      // A file that lacks the link's anchor may be the wrong one, and linking to it would only trade one fault for another.
      const fits = !link.fragment || linker.findAnchor(link, space.document(guess.path)) !== false;
      return { reason: fits ? guess.reason : 'similar', path: guess.path, target };
    }
    return undefined;
  };
}

/** Past this many headings, a document with many broken anchors would take quadratic time. */
const MOST_HEADINGS = 1000;

const loosely = (text: string) => foldedName(text).replace(/[^\p{L}\p{N}]+/gu, '');
const anchorNames = new WeakMap<DocumentSummary, ReturnType<typeof namesOfAnchors>>();

function namesOfAnchors(document: DocumentSummary) {
  return new Map<string, Heading | string>([
    ...document.htmlIds.map((id) => [loosely(id), id] as const),
    ...slugsOf(document).map(([slug, heading]) => [loosely(slug), heading] as const),
  ]);
}

/** The fragment that a broken one is most likely a slip for. */
export function nearestAnchor(linker: Linker, link: Link, document: DocumentSummary): string | undefined {
  const written = percentDecode(link.fragment ?? '');
  if (document.headings.length + document.blockIds.length + document.htmlIds.length > MOST_HEADINGS) return undefined;
  const working = (fragment: string | undefined) =>
    fragment !== undefined && linker.findAnchor({ ...link, fragment }, document) ? fragment : undefined;
  if (written.startsWith('^'))
    return working(
      nearest(
        written,
        document.blockIds.map((id) => `^${id}`),
      ),
    );
  const anchors = remember(anchorNames, document, () => namesOfAnchors(document));
  const wanted = loosely(written);
  const anchor = anchors.get(wanted) ?? anchors.get(nearest(wanted, anchors.keys()) ?? ' ');
  return typeof anchor === 'object' ? spellFragment(linker, link, document, anchor) : working(anchor);
}

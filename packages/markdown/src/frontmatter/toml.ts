import { getStaticTOMLValue, ParseError, parseTOML, type AST } from 'toml-eslint-parser';
import type { Field, FieldPath, Range } from '../document.ts';
import { LIMITS, tooDeep } from '../limits.ts';
import { toJsonValue, type Content } from './content.ts';

/** Reads TOML, with dates as the strings that were written. `offset` is where `source` starts in its file. */
export function readToml(source: string, offset: number): Content {
  let program;
  try {
    program = parseTOML(source);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const start = offset + Math.min(error.index, source.trimEnd().length);
    return { problem: { kind: 'syntax', detail: error.message, range: [start, start] }, comments: [] };
  }

  const fields: Field[] = [];
  const rangeOf = ({ range }: { range: Range }): Range => [offset + range[0], offset + range[1]];

  const addValue = (node: AST.TOMLContentNode, path: FieldPath, key?: AST.TOMLKey) => {
    if (path.length > LIMITS.depth) throw tooDeep();
    fields.push({ path, ...(key && { key: rangeOf(key) }), value: rangeOf(node) });
    if (node.type === 'TOMLArray') node.elements.forEach((element, index) => addValue(element, [...path, index]));
    else if (node.type === 'TOMLInlineTable') addPairs(node.body, path);
    else
      Object.assign(node, {
        value: node.value instanceof Date ? source.slice(...node.range) : toJsonValue(node.value),
      });
  };
  const addPairs = (nodes: readonly (AST.TOMLKeyValue | AST.TOMLTable)[], parent: FieldPath) => {
    for (const node of nodes) {
      if (node.type === 'TOMLKeyValue') {
        addValue(node.value, [...parent, ...getStaticTOMLValue(node.key)], node.key);
      } else {
        fields.push({ path: node.resolvedKey, key: rangeOf(node.key), value: rangeOf(node) });
        addPairs(node.body, node.resolvedKey);
      }
    }
  };
  addPairs(program.body[0].body, []);

  // The library would follow these keys into `Object.prototype`.
  const unsafe = fields.find(({ path }) => path.slice(0, -1).some((name) => name in Object.prototype));
  const comments = program.comments.map((comment) => ({ text: comment.value, range: rangeOf(comment) }));
  if (unsafe) {
    return {
      problem: { kind: 'syntax', detail: `The key "${unsafe.path.join('.')}" is not supported`, range: unsafe.value },
      comments,
    };
  }
  return { data: getStaticTOMLValue(program), fields, comments };
}

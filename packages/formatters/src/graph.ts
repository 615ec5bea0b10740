import type { Graph } from '@lorelint/core';
import { printable, toJson } from './text.ts';

function dot({ nodes, edges }: Graph): string {
  const quoted = (text: string) => `"${printable(text).replace(/["\\]/g, '\\$&')}"`;
  const lines = [
    ...nodes.map(({ id, title }) => `${quoted(id)} [label=${quoted(title.replaceAll('&', '&amp;'))}]`),
    ...edges.map(
      ({ source, target, type }) => `${quoted(source)} -> ${quoted(target)}${type ? ` [label=${quoted(type)}]` : ''}`,
    ),
  ];
  return `digraph {\n${lines.map((line) => `  ${line};\n`).join('')}}\n`;
}

function mermaid({ nodes, edges }: Graph): string {
  const quoted = (text: string) =>
    `"${printable(text).replace(/[^\p{L}\p{N}\p{M} ,.-]/gu, (mark) => `#${mark.codePointAt(0)};`)}"`;
  const names = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const lines = [
    ...nodes.map(({ id, title }) => `${names.get(id)}[${quoted(title)}]`),
    ...edges.map(
      ({ source, target, type }) => `${names.get(source)} -->${type ? `|${quoted(type)}|` : ''} ${names.get(target)}`,
    ),
  ];
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

export const graphFormats: Readonly<Record<string, (graph: Graph) => string>> = { json: toJson, dot, mermaid };

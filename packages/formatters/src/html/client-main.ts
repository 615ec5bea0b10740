import type ForceGraph from 'force-graph';
import { buildGraph, drawGraph, showDetails, type GraphNode } from './client-graph.ts';
import { createDom, showFindings, showRankings } from './client.ts';
import type { PageData } from './data.ts';

const PARTS = { createDom, showFindings, showRankings, buildGraph, drawGraph, showDetails };

/** Wires the parts of the page together. Runs in the browser: see `client.ts`. */
function start(parts: typeof PARTS, Graph: typeof ForceGraph): void {
  const dom = parts.createDom();
  const data = JSON.parse(dom.byId('data').textContent) as PageData;
  const graph = parts.buildGraph(data);
  const mark = parts.drawGraph(graph, dom, Graph, pick);

  function pick(node?: GraphNode) {
    mark(node);
    parts.showDetails(node, graph, dom, jumpTo);
  }
  function jumpTo(node?: GraphNode) {
    if (!node) return;
    pick(node);
    dom.byId('details').focus();
  }
  const open = (missing: boolean) => (name: string) =>
    jumpTo(graph.nodes.find((node) => node.name === name && (node.kind === 'missing') === missing));

  parts.showDetails(undefined, graph, dom, jumpTo);
  parts.showRankings(data, dom, parts.showFindings(data, dom, open(false)), open(true));

  const finder = dom.byId('find') as HTMLInputElement;
  const matches = () =>
    graph.nodes.filter(({ name, title }) => `${name} ${title}`.toLowerCase().includes(finder.value.toLowerCase()));
  finder.oninput = () =>
    dom.byId('names').replaceChildren(
      ...matches()
        .slice(0, 12)
        .map(({ name }) => new Option(name)),
    );
  finder.onchange = () =>
    pick(finder.value === '' ? undefined : (matches().find(({ name }) => name === finder.value) ?? matches()[0]));
}

const sources = Object.entries(PARTS).map(([name, part]) => `${name}: ${part.toString()}`);

export const SCRIPT = `(${start.toString()})({ ${sources.join(', ')} }, ForceGraph);`;

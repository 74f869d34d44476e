// A worker that lays a graph out with dagre, so that a tangled one never stops the page.

import { Graph, layout } from "../dagre/dagre.esm.js";

onmessage = (event) => {
  const { nodes, edges } = /** @type {GraphToLay} */ (event.data);
  const graph = new Graph();
  graph.setGraph({ nodesep: 22, edgesep: 14, ranksep: 30, marginx: 18, marginy: 14 });
  nodes.forEach((size, i) => graph.setNode(String(i), size));
  for (const { from, to, weight } of edges) graph.setEdge(String(from), String(to), { weight });
  layout(graph);
  const { width, height } = graph.graph();
  /** @type {LaidGraph} */
  const laid = {
    width,
    height,
    nodes: nodes.map((_, i) => graph.node(String(i))),
    edges: edges.map(({ from, to }) => graph.edge(String(from), String(to)).points),
  };
  postMessage(laid);
};

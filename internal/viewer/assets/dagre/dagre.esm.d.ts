// dagre.esm.js and its licence are copies from the npm package; package.json pins it, and a test compares them.
export * from "@dagrejs/dagre";

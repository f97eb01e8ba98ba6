import { expect, test } from '@jest/globals';
import { BreadthDepthNavigatorStrategy } from '..';

const renderings = [4, 2, 0].map((depth) => ({ depth, content: `at ${depth}` }));
const node = (name, ...imports) => ({
  uko_node: `project://${name}`,
  content: 'all',
  renderings,
  edges: imports.map((to) => ({ kind: 'imports', to: `project://${to}` })),
});
const walk = (fragments, focus) =>
  new BreadthDepthNavigatorStrategy()
    .rank(fragments, { focus })
    .map(({ uko_node, depth }) => `${uko_node.slice('project://'.length)} ${depth}`);

test('detail falls with each edge, in either direction, and cycles end', () => {
  const fragments = [
    node('d/4', 'a/1'),
    node('c/3', 'e/5'),
    node('b/2', 'c/3', 'a/1'),
    node('a/1', 'b/2'),
    node('e/5'),
  ];
  expect(walk(fragments, 'project://a/1')).toEqual(['a/1 9', 'd/4 4', 'b/2 4', 'c/3 2', 'e/5 0']);
});

test('a symbol holds its members, and is nearer to its file than to its neighbours', () => {
  const fragments = ['a.ts#Pooler', 'a.ts', 'a.ts#Pool.close'].map((name) => node(name));
  expect(walk(fragments, 'a.ts#Pool')).toEqual(['a.ts#Pool.close 9', 'a.ts 4', 'a.ts#Pooler 2']);
});

test('the nearest of several foci counts', () => {
  expect(walk([node('c/3'), node('a/1'), node('b/2')], ['project://a/', './b'])).toEqual([
    'a/1 9',
    'b/2 9',
    'c/3 0',
  ]);
});

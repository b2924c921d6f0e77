import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as exported from '.';

const lifecycles = Object.entries(exported).filter(([name]) => name.endsWith('Lifecycle'));
const PAGE = join(__dirname, '../../../../docs/lifecycles.md');

test.each(lifecycles)('every state of %s can be reached from its first', (_, { states, actions }) => {
  const reached = new Set([states[0]]);
  for (const state of reached) {
    for (const { from, to } of Object.values(actions)) if (from.includes(state)) reached.add(to);
  }
  expect(reached).toEqual(new Set(states));
});

test.each([
  ['lineLifecycle', 'void'],
  ['ticketLifecycle', 'void'],
  ['paymentLifecycle', 'captured'],
  ['refundLifecycle', 'succeeded'],
])('nothing in %s leaves %s', (name, state) => {
  const { actions } = exported[name];
  expect(Object.keys(actions).filter((action) => exported.allows(exported[name], action, state))).toEqual([]);
});

function diagram([name, { states, actions }]) {
  const arrows = Object.entries(actions).flatMap(([action, { from, to }]) =>
    from.map((state) => `  ${state} --> ${to}: ${action}`),
  );
  const title = name.replace('Lifecycle', '').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const heading = `## ${title[0].toUpperCase()}${title.slice(1)}`;
  return [heading, '', '```mermaid', 'stateDiagram-v2', `  [*] --> ${states[0]}`, ...arrows, '```', ''].join('\n');
}

test('the diagrams in the docs are those of the tables', () => {
  const page = [
    '<!-- Generated: WRITE_DOCS=1 npm test -- lifecycles -->\n',
    '# Lifecycles\n',
    'Each is a table in [`libs/state-machine`](../libs/state-machine/src/lifecycles), and only',
    '[`Transitions`](../libs/state-machine/src/transitions.ts) applies them.\n',
    ...lifecycles.toSorted(([a], [b]) => a.localeCompare(b)).map(diagram),
  ].join('\n');
  if (process.env.WRITE_DOCS) writeFileSync(PAGE, page);
  expect(readFileSync(PAGE, 'utf8')).toBe(page);
});

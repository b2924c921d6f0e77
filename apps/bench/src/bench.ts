import 'reflect-metadata';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { withLifetime } from '@frontrow/cli/process/lifetime';
import { Argument, InvalidArgumentError, program } from 'commander';
import type { Scenario } from './runner/scenario';
import * as declared from './scenarios';

interface Options {
  json?: true;
  cluster?: true;
  seconds: number;
  pairs: number;
  sockets?: number;
  commands: boolean;
}

const scenarios = new Map(Object.values<Scenario>(declared).map((scenario) => [scenario.name, scenario]));

function count(text: string): number {
  if (!/^[1-9]\d{0,4}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 99999.');
  return Number(text);
}

async function runScenario(name: string, { json, cluster, ...sizes }: Options): Promise<void> {
  const { unit, target, measure } = scenarios.get(name) as Scenario;
  const shape = cluster ? 'cluster' : 'box';
  const figures = await withLifetime(async (lifetime) => {
    const dir = await mkdtemp(join(tmpdir(), 'frontrow-bench-'));
    lifetime.defer(() => rm(dir, { recursive: true, force: true }));
    const interrupted = once(lifetime.signal, 'abort').then(() => Promise.reject(lifetime.signal.reason));
    return Promise.race([measure({ dir, lifetime, shape, ...sizes }), interrupted]);
  });
  const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;
  const result = { scenario: name, unit, target, ...figures, shape, machine };
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toFixed(value < 100 ? 2 : 0)) : value;
  if (json) return console.log(JSON.stringify(result, rounded));
  for (const [label, value] of Object.entries(result)) {
    if (value !== undefined)
      console.log(label.padEnd(20), typeof value === 'string' ? value : JSON.stringify(value, rounded));
  }
}

program
  .name('bench')
  .description('Measures Frontrow against a reference in the same run. A larger ratio is better.')
  .addArgument(new Argument('<name>').choices([...scenarios.keys()]))
  .option('--json', 'print one JSON document')
  .option('--cluster', 'run every app as a process, over RocketMQ')
  .option('--seconds <n>', 'how long each side is measured', count, 10)
  .option('--pairs <n>', 'how many alternating pairs are measured', count, 3)
  .option('--sockets <n>', 'how many spectators connect, where a scenario has them', count)
  .option('--no-commands', 'leave the frontrow commands out of routes')
  .addHelpText(
    'after',
    `\n${[...scenarios.values()].map(({ name, summary }) => `  ${name.padEnd(15)}${summary}`).join('\n')}`,
  )
  .action(runScenario)
  .parseAsync()
  .then(
    () => process.exit(0),
    (error: unknown) => {
      console.error(error);
      process.exit(1);
    },
  );

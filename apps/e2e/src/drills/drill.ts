import 'reflect-metadata';
import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { exitAfter, withLifetime, type Shape } from '@frontrow/cli';
import { Argument, InvalidArgumentError, Option, program } from 'commander';
import * as catalogue from './catalogue';
import type { Drill } from './runner/drill';
import { runDrills } from './runner/run-drills';

interface Options {
  json?: true;
  shape?: Shape;
  seed: number;
  orders?: number;
}

const SHAPES: Shape[] = ['box', 'cluster'];
const ORDERS_FOR_ALL = 10_000;
const ORDERS_A_DRILL = 200;

const drills = Object.values<Drill | Drill[]>(catalogue).flat();
const names = [...new Set(drills.map(({ name }) => name))];

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

async function run(wanted: string[], { json, shape, seed, orders }: Options): Promise<void> {
  const isAll = wanted.includes('all');
  const chosen = drills.filter(({ name }) => isAll || wanted.includes(name));
  const shapes = shape ? [shape] : SHAPES;
  const misfit = chosen.find((drill) => shape && drill.only && drill.only !== shape);
  if (misfit && !isAll) throw new Error(`${misfit.name} needs --shape ${misfit.only}`);

  console.error(`Seed ${seed}. Repeat it with --seed ${seed}.`);
  const { results, ...totals } = await withLifetime(({ signal }) =>
    runDrills(chosen, {
      shapes,
      seed,
      orders: orders ?? (isAll ? ORDERS_FOR_ALL : ORDERS_A_DRILL * chosen.length),
      program: join(__dirname, 'drill-child.js'),
      signal,
    }),
  );
  console.log(JSON.stringify(json ? { ...totals, results } : totals));
  if (totals.violations > 0) throw new Error(`Broken: ${Object.keys(totals.broken).join(', ')}`);
}

program
  .name('drill')
  .description('Strikes faults at a private installation while fans use it, then checks the promises.')
  .addArgument(new Argument('<names...>').choices(['all', ...names]))
  .option('--json', "add each drill's figures and violations to the totals")
  .addOption(new Option('--shape <shape>', 'one shape instead of both').choices(SHAPES))
  .option('--seed <n>', "repeat a run's choices", upTo(2 ** 31), randomInt(1, 2 ** 31))
  .option('--orders <n>', `the least in all (${ORDERS_FOR_ALL} for all, else ${ORDERS_A_DRILL} a drill)`, upTo(20_000))
  .addHelpText('after', `\n${drills.map(({ name, summary }) => `  ${name.padEnd(24)}${summary}`).join('\n')}`)
  .action(run);

void exitAfter(program.parseAsync());

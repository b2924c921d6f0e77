import type { Command } from 'commander';
import { dataOption, type DataOption } from './options';

export function sandbox(program: Command): void {
  program
    .command('sandbox')
    .description('run pretend channels and SMS, and point a new data folder at them, to rehearse `frontrow up`')
    .addOption(dataOption('data/rehearsal'))
    .action(async ({ data }: DataOption) => (await import('../demo/run-sandbox')).runSandbox(data));
}

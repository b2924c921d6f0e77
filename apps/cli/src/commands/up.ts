import type { Command } from 'commander';
import type { UpOptions } from '../box/run-up';
import { dataOption, portOption } from './options';

export function up(program: Command): void {
  program
    .command('up')
    .description('run for real, with every app in one process')
    .addOption(portOption())
    .addOption(dataOption())
    .action(async (options: UpOptions) => (await import('../box/run-up')).runUp(options));
}

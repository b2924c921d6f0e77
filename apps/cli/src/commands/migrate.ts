import type { Command } from 'commander';
import { dataOption, type DataOption } from './options';

export function migrate(program: Command): void {
  program
    .command('migrate')
    .description('create the databases, or bring them up to this release')
    .addOption(dataOption())
    .action(async ({ data }: DataOption) => (await import('../upkeep/run-migrate')).runMigrate(data));
}

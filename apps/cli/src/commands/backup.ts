import type { Command } from 'commander';
import { dataOption, type DataOption } from './options';

export function backup(program: Command): void {
  program
    .command('backup')
    .description('write the databases, keys and configuration to one file, running or not')
    .argument('<file>')
    .addOption(dataOption())
    .action(async (file: string, { data }: DataOption) => (await import('../backups/back-up')).backUp(data, file));

  program
    .command('restore')
    .description('make a new data folder from a backup')
    .argument('<file>')
    .addOption(dataOption())
    .action(async (file: string, { data }: DataOption) => (await import('../backups/restore')).restore(file, data));
}

import type { Command } from 'commander';
import { dataOption, jsonOption, type DataOption, type JsonOption } from './options';

export function doctor(program: Command): void {
  program
    .command('doctor')
    .description('check keys, channels, public address, clock and database before a sale')
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (options: DataOption & JsonOption) => (await import('../doctor/run-doctor')).runDoctor(options));
}

import type { Command } from 'commander';
import { dataOption, jsonOption, type DataOption, type JsonOption } from './options';

export function audit(program: Command): void {
  program
    .command('audit')
    .description('check the promises against stored data')
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (options: DataOption & JsonOption) => (await import('../audit/run-audit')).runAudit(options));
}

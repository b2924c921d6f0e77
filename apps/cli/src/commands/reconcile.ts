import type { Command } from 'commander';
import { dataOption, jsonOption, type DataOption, type JsonOption } from './options';

export interface ReconcileOptions extends DataOption, JsonOption {
  date?: string;
  statementsOnly?: true;
}

export function reconcile(program: Command): void {
  program
    .command('reconcile')
    .description("match a day's statements, then check and repair across the services")
    .option('--date <day>', 'a Beijing day, such as 2027-03-01 (default: yesterday)')
    .option('--statements-only', 'leave out the pass across the services')
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async (options: ReconcileOptions) => (await import('../reconcile/run-reconcile')).runReconcile(options));
}

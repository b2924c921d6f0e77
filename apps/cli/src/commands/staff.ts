import type { Command } from 'commander';
import type { StaffOptions } from '../upkeep/add-staff';
import { dataOption } from './options';

export function staff(program: Command): void {
  program
    .command('staff')
    .description('manage those who sign in to the console')
    .command('add')
    .description('add a member of staff, and print a password for them')
    .argument('<username>')
    .requiredOption('--role <role...>', 'administrator, operator, finance, support or gate')
    .option('--name <name>', 'shown in the console (default: the username)')
    .option('--password-stdin', 'read the password from standard input instead')
    .addOption(dataOption())
    .action(async (username: string, options: StaffOptions) =>
      (await import('../upkeep/add-staff')).addStaff(username, options),
    );
}

import type { Command } from 'commander';
import { dataOption, type DataOption } from './options';

export function keys(program: Command): void {
  program
    .command('keys')
    .description('manage the master keys')
    .command('rotate')
    .description('make a new key current, and keep the old ones for what they protect')
    .addOption(dataOption())
    .action(async ({ data }: DataOption) => (await import('../upkeep/rotate-keys')).rotateKeys(data));
}

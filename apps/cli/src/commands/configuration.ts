import type { Command } from 'commander';

export function configuration(program: Command): void {
  program
    .command('configuration')
    .description('print every configuration key and live setting, as Markdown')
    .action(async () => console.log((await import('../reference/configuration-reference')).configurationReference()));
}

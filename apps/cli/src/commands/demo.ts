import type { Command } from 'commander';
import type { DemoOptions } from '../demo/run-demo';
import { dataOption, portOption } from './options';

export function demo(program: Command): void {
  program
    .command('demo')
    .description('run on loopback, with pretend payments and a sample tournament on sale')
    .addOption(portOption().default(3000))
    .addOption(dataOption('data/demo'))
    .option('--plan <file>', 'also put this seating plan on sale')
    .option('--cluster', 'run each app as its own process, on a real RocketMQ')
    .action(async (options: DemoOptions) => (await import('../demo/run-demo')).runDemo(options));
}

import type { Command } from 'commander';
import { dataOption, type DataOption } from './options';

export function topics(program: Command): void {
  program
    .command('topics')
    .description("print the mqadmin commands that create RocketMQ's topics and groups")
    .option('--cluster-name <name>', "RocketMQ's name for its brokers", 'DefaultCluster')
    .addOption(dataOption())
    .action(async ({ data, clusterName }: DataOption & { clusterName: string }) => {
      const { mqadminCommands } = await import('../cluster/mqadmin-commands');
      console.log(mqadminCommands(data, clusterName).join('\n'));
    });
}

import type { Command } from 'commander';
import type { ServeOptions } from '../cluster/run-serve';
import { dataOption, portOption } from './options';

export function serve(program: Command): void {
  program
    .command('serve')
    .description('run one copy of one app of a cluster')
    .argument('<app>', 'gateway, user, venue, match, ticket, order, payment, notify or live')
    .addOption(portOption())
    .addOption(dataOption())
    .action(async (app: string, options: ServeOptions) =>
      (await import('../cluster/run-serve')).runServe(app, options),
    );

  program
    .command('child', { hidden: true })
    .argument('<name>', 'shown in lists of processes')
    .action(async () => (await import('../cluster/run-child')).runChild());
}

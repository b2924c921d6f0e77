import type { Command } from 'commander';

export function openapi(program: Command): void {
  program
    .command('openapi')
    .description('print the OpenAPI document')
    .option('--markdown', 'print a table of the routes instead')
    .action(async ({ markdown }: { markdown?: true }) => {
      if (markdown) return console.log((await import('../reference/api-reference')).apiReference());
      const { openApiDocument } = await import('@frontrow/contracts/catalogue');
      console.log(JSON.stringify(openApiDocument(), null, 2));
    });
}

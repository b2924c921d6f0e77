import type { Command } from 'commander';

export function openapi(program: Command): void {
  program
    .command('openapi')
    .description('print the OpenAPI document')
    .action(async () => {
      const { openApiDocument } = await import('@frontrow/contracts/catalogue');
      console.log(JSON.stringify(openApiDocument(), null, 2));
    });
}

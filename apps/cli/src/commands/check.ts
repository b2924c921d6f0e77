import type { Command } from 'commander';
import { runCheck, type Check } from '../checks/run-check';
import { jsonOption, type JsonOption } from './options';

const files: Record<string, { what: string; check: Check }> = {
  plan: {
    what: "a seating plan in pretix's format",
    check: async (file) => (await import('../checks/check-plan')).checkPlan(file),
  },
  statement: {
    what: 'an Alipay or WeChat Pay statement',
    check: async (file) => (await import('../checks/check-statement')).checkStatement(file),
  },
  guests: {
    what: 'a guest list in CSV or xlsx',
    check: async (file) => (await import('../checks/check-guests')).checkGuests(file),
  },
};

export function check(program: Command): void {
  for (const [name, { what, check }] of Object.entries(files)) {
    program
      .command(name)
      .description(`check ${what}`)
      .command('check')
      .description(`read ${what} as an upload would, with no server`)
      .argument('<file>')
      .addOption(jsonOption())
      .action((file: string, { json }: JsonOption) => runCheck(check, file, json));
  }
}

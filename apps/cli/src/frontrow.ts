#!/usr/bin/env -S node --max-semi-space-size=32
// A larger young generation, so that requests waiting for a commit are not copied again and again.
// Node takes it only at launch, so package.json's `config.heap` repeats it for launches that skip the first line.
import { Command } from 'commander';
import { version } from '../../../package.json';
import * as commands from './commands';
import { exitAfter } from './process/exit';

const program = new Command('frontrow')
  .description('Esports ticketing, from the seat map to the gate')
  .version(version);
for (const declare of Object.values(commands)) declare(program);

void exitAfter(program.parseAsync());

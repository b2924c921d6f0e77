// An app or a box as `frontrow` runs it, but with parts that misbehave when a drill tells them to.
import 'reflect-metadata';
import { runChild } from '@frontrow/cli/cluster/run-child';
import { exitAfter } from '@frontrow/cli/process/exit';
import { substitutes } from './sabotage/substitutes';

void exitAfter(runChild(substitutes));

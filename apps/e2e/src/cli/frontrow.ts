import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { eventually } from '../support/eventually';

const PROGRAM = join(__dirname, '../../../cli/dist/frontrow.js');

export interface Ended {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** The built command, as a process. It inherits no FRONTROW_ variable, so it reaches only what a test gave it. */
export class Frontrow {
  readonly ended: Promise<Ended>;
  private readonly child: ChildProcess;
  private readonly output = { stdout: '', stderr: '' };

  constructor(args: string[], input: string = '', variables: NodeJS.ProcessEnv = {}) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('FRONTROW_')));
    this.child = spawn(process.execPath, [PROGRAM, ...args], { env: { ...env, ...variables } });
    this.child.stdin?.end(input);
    for (const name of ['stdout', 'stderr'] as const) {
      this.child[name]?.setEncoding('utf8').on('data', (text: string) => (this.output[name] += text));
    }
    this.ended = once(this.child, 'close').then(() => ({ code: this.child.exitCode, ...this.output }));
  }

  /** The address that a server prints when it is ready. */
  async ready(): Promise<string> {
    const url = await eventually(() => {
      const printed = /ready at (http:[^\s,]+)/.exec(this.output.stdout)?.[1];
      if (printed || this.child.exitCode !== null) return printed;
      throw new Error(`Not ready: ${this.output.stderr}`);
    }, 150_000);
    if (!url) throw new Error(this.output.stderr);
    return url;
  }

  stop(signal: NodeJS.Signals = 'SIGINT'): Promise<Ended> {
    this.child.kill(signal);
    return this.ended;
  }
}

export function frontrow(...args: string[]): Promise<Ended> {
  return new Frontrow(args).ended;
}

import { execFile } from 'node:child_process';

const TIMEOUT_MS = 15 * 60_000;

/** The line of a program's output that best says why it failed. */
export function causeIn(output: string): string | undefined {
  const lines = output.split('\n').filter((line) => line.trim());
  const complaint = lines.find((line) => /\[ERROR\]|error:|Exception|Can't|Could not|Failed/i.test(line));
  return (complaint ?? lines.at(-1))?.trim();
}

/** Runs a program to its end and gives its standard output. A failure is one line: `${failure}: cause`. */
export function runTool(
  failure: string,
  file: string,
  args: string[],
  cwd: string,
  env = process.env,
): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(file, args, { cwd, env, timeout: TIMEOUT_MS }, (error, stdout, stderr) => {
      if (error) reject(new Error(`${failure}: ${causeIn(`${stdout}\n${stderr}`) ?? error.message.trim()}`));
      else resolve(stdout);
    });
  });
}

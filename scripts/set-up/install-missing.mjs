import { spawnSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import programs from '../../libs/servers/src/programs.cjs';
import { runStep } from './run-step.mjs';

/** Installs the programs that are missing, or throws one line with the command that would. */
export async function installMissing(names) {
  const missing = names.filter((name) => !programs.findProgram(name));
  if (missing.length === 0) return;

  const command = programs.installCommand(missing);
  const manager = programs.findFile([command.startsWith('brew') ? 'brew' : 'apt-get']);
  if (manager && (!command.startsWith('sudo') || canSudo())) {
    const PATH = [process.env.PATH, dirname(manager)].join(delimiter);
    const env = { ...process.env, PATH, DEBIAN_FRONTEND: 'noninteractive', HOMEBREW_NO_ANALYTICS: '1' };
    await runStep(`${programs.describeMissing(missing)}. Running: ${command}`, '/bin/sh', ['-c', command], env);
  }
  programs.requirePrograms(missing);
}

/** Without a terminal, nobody can answer sudo's question for a password. */
function canSudo() {
  const { error, status } = spawnSync('sudo', ['-n', 'true']);
  return !error && (status === 0 || process.stdin.isTTY);
}

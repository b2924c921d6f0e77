import { execFileSync } from 'node:child_process';
import { chromium, type Browser } from 'playwright-core';

const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

/** The Chromium named by CHROMIUM, or else the one on PATH. */
export function launchChromium(args: string[] = []): Promise<Browser> {
  const find = 'command -v chromium || command -v chromium-browser || command -v google-chrome';
  const executablePath = process.env.CHROMIUM ?? execFileSync('sh', ['-c', find], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: [...QUIET, ...args] });
}

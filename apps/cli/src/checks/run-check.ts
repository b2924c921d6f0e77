import { statSync } from 'node:fs';
import { causeOf } from '../process/exit';

export interface Checked {
  document: object;
  lines: string[];
  /** The file could be read, and yet cannot be used as it is. */
  fault?: string;
}

export type Check = (file: string) => Promise<Checked>;

export async function runCheck(check: Check, file: string, json?: boolean): Promise<void> {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? 'it is not a file' : 'there is no such file');
    const { document, lines, fault } = await check(file);
    console.log(json ? JSON.stringify(document) : lines.join('\n'));
    if (fault) throw new Error(fault);
  } catch (error) {
    throw new Error(`${file}: ${causeOf(error)}`, { cause: error });
  }
}

export type ProgramName = 'mysql' | 'redis' | 'jdk' | 'maven' | 'chromium' | 'wrk' | 'cjkFont';

/** The first of `files` that exists in `folders`, which default to PATH and the places where servers are installed. */
export function findFile(files: string[], folders?: string[]): string | undefined;

/** The program's path. Throws one line that holds the command to install it. */
export function requireProgram(name: ProgramName): string;

/** Throws one line that holds the command to install all that are missing. */
export function requirePrograms(names: ProgramName[]): void;

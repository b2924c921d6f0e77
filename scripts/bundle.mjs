// Bundles a program with the workspace code that it imports. Run from its package: node bundle.mjs ENTRY...
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { transform } from '@swc/core';
import { build } from 'rolldown';

const { jsc } = JSON.parse(readFileSync(new URL('../.swcrc', import.meta.url), 'utf8'));

// The same compiler and settings as the tests. Nest finds what to inject in the decorator metadata that it emits.
const swc = {
  name: 'swc',
  transform: {
    filter: { id: /\.ts$/ },
    async handler(source, filename) {
      const { code, map } = await transform(source, { filename, jsc, swcrc: false, sourceMaps: true });
      return { code, map, moduleType: 'js' };
    },
  },
};

await build({
  input: process.argv.slice(2),
  platform: 'node',
  tsconfig: false,
  // Other people's packages stay in node_modules: some read their own files or load native code.
  external: (id) => !id.startsWith('.') && !isAbsolute(id) && !id.startsWith('@frontrow/'),
  moduleTypes: { '.lua': 'text', '.py': 'text' },
  plugins: [swc],
  checks: { ineffectiveDynamicImport: false, pluginTimings: false },
  onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
  output: {
    dir: 'dist',
    cleanDir: true,
    format: 'cjs',
    dynamicImportInCjs: false,
    keepNames: true,
    sourcemap: true,
  },
});

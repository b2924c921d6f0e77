// Writes the sites' view of the API from the contracts, which are too heavy for a browser to import.
import { transform } from '@swc/core';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import openApiTypes, { astToString } from 'openapi-typescript';
import { build } from 'rolldown';

const require = createRequire(import.meta.url);
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const bundle = pathOf('../node_modules/.cache/catalogue.cjs');
const { jsc } = JSON.parse(await readFile(pathOf('../../../.swcrc'), 'utf8'));

await build({
  input: require.resolve('@frontrow/contracts/catalogue'),
  platform: 'node',
  external: (id) => /^(?!@frontrow\/)[@a-z]/.test(id),
  plugins: [{ name: 'swc', transform: (code, id) => (id.endsWith('.ts') ? transform(code, { jsc }) : null) }],
  output: { file: bundle, format: 'cjs', keepNames: true },
});
const { openApiDocument, publicRoutes } = require(bundle);

const types = await openApiTypes(JSON.stringify(openApiDocument()));
const keyedPaths = publicRoutes.filter((route) => route.idempotent).map(({ path }) => path.replace(/:(\w+)/g, '{$1}'));
await mkdir(pathOf('../src/generated'), { recursive: true });
await writeFile(
  pathOf('../src/generated/api.ts'),
  `${astToString(types)}\nexport const keyedPaths: string[] = ${JSON.stringify(keyedPaths)};\n`,
);

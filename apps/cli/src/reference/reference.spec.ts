import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { apiReference } from './api-reference';
import { configurationReference } from './configuration-reference';

it.each([
  ['api.md', apiReference],
  ['configuration.md', configurationReference],
])('docs/%s is current (its first line says how to write it again)', (page, reference) => {
  expect(readFileSync(join(__dirname, '../../../../docs', page), 'utf8').trimEnd()).toBe(reference());
});

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fieldsOf, parse, Refusal, type Field, type Shape } from '@frontrow/contracts';
import { causeOf } from '../process/exit';
import { Configuration } from './configuration';

export const CONFIG_FILE = 'config.json';
const PREFIX = 'FRONTROW';

type Values = Record<string, unknown>;

/** Reads the data folder's config.json, if there is one. The environment overrides it, field by field. */
export function readConfiguration(dir: string, env: NodeJS.ProcessEnv = process.env): Configuration {
  const file = join(dir, CONFIG_FILE);
  const stored = existsSync(file) ? readJson(file, readText(file)) : {};
  const configuration = parse(Configuration, overlay(Configuration, stored as Values, PREFIX, env));
  if (configuration instanceof Refusal) {
    throw new Error(`Bad configuration, in ${file} or a FRONTROW_ variable: ${configuration.problem.detail}`);
  }
  configuration.publicUrl &&= new URL(configuration.publicUrl).origin;
  return configuration;
}

/** `alipay.appId` is FRONTROW_ALIPAY_APP_ID, or the content of the file that FRONTROW_ALIPAY_APP_ID_FILE names. */
function overlay(shape: Shape, stored: Values | undefined, prefix: string, env: NodeJS.ProcessEnv): Values | undefined {
  let values = stored;
  for (const [name, field] of fieldsOf(shape)) {
    const variable = variableOf(name, prefix);
    const value =
      typeof field.type === 'function'
        ? overlay(field.type, stored?.[name] as Values | undefined, variable, env)
        : readVariable(variable, field, env);
    if (value !== undefined) values = { ...values, [name]: value };
  }
  return values;
}

export function variableOf(key: string, prefix: string = PREFIX): string {
  return `${prefix}_${key.replace(/[A-Z]/g, '_$&').replaceAll('.', '_').toUpperCase()}`;
}

function readVariable(variable: string, { type, list }: Field, env: NodeJS.ProcessEnv): unknown {
  const file = env[`${variable}_FILE`];
  const text = file ? readText(file).trim() : env[variable];
  if (!text) return undefined;
  if (list) return text.trim().split(/[\s,]+/);
  return 'type' in type && type.type === 'string' ? text : readJson(variable, text);
}

function readText(file: string): string {
  return new TextDecoder().decode(readFileSync(file));
}

function readJson(source: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message may quote the text, which holds secrets.
    const position = /position (\d+)/.exec(causeOf(error))?.[1];
    const place = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new Error(`${source} is not valid JSON${place}`, { cause: error });
  }
}

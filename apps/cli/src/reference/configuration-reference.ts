import { fieldsOf, type Field, type JsonSchema, type Shape } from '@frontrow/contracts';
import { Settings } from '@frontrow/contracts/user';
import { Configuration } from '../configuration/configuration';
import { variableOf } from '../configuration/read-configuration';
import { code, table } from './markdown';

/** The text of docs/configuration.md. */
export function configurationReference(): string {
  return `<!-- Generated: npm run -s frontrow -- configuration > docs/configuration.md -->

# Configuration

Configuration says where Frontrow runs, and is read at start-up. [Live settings](#live-settings) say how it sells, and
change without a restart.

Write keys in \`config.json\` in the data folder, where \`alipay.appId\` is \`{"alipay": {"appId": "…"}}\`. A variable
overrides its key. Add \`_FILE\` to a variable's name to read its value from a file, which suits PEM keys. In a variable,
a list is separated by commas and an object is JSON. An unknown key or a bad value stops the start, and is named.

A section such as \`alipay\` may be left out whole. \`frontrow demo\` ignores the outside services, \`host\` and
\`publicUrl\`.

${table(['Key', 'Variable', 'Default', 'Meaning'], configurationRows(Configuration))}

## Live settings

An operator changes these in the console or through the admin API. Every instance follows within 2 s.
Times are in milliseconds.

${table(['Setting', 'Default', 'Range', 'Meaning'], settingRows())}`;
}

function configurationRows(shape: Shape, prefix: string = '', inheritedDoc: string = ''): string[][] {
  const defaults = new shape() as Record<string, unknown>;
  return [...fieldsOf(shape)].flatMap(([name, { type, optional, doc = inheritedDoc }]) => {
    const key = prefix + name;
    if (typeof type === 'function') {
      const hasOwnDocs = [...fieldsOf(type).values()].some((field) => field.doc);
      return [...(hasOwnDocs ? [[`**${key}**`, '', '', doc]] : []), ...configurationRows(type, `${key}.`, doc)];
    }
    const fallback = defaults[name] === undefined ? (optional ? '' : 'required') : code(defaults[name]);
    return [[code(key), code(variableOf(key)), fallback, type.enum ? `${doc} One of ${rangeOf(type)}.` : doc]];
  });
}

function settingRows(): string[][] {
  const defaults = new Settings();
  return [...fieldsOf(Settings)].map(([name, { type, doc = '' }]) => [
    code(name),
    code(defaults[name as keyof Settings]),
    rangeOf(type),
    doc,
  ]);
}

function rangeOf(type: Field['type']): string {
  const { enum: values, minimum, maximum } = type as JsonSchema;
  if (Array.isArray(values)) return values.map(code).join(', ');
  return typeof minimum === 'number' && typeof maximum === 'number' ? `${minimum} to ${maximum}` : '';
}

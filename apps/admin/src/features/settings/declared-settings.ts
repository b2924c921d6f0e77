import { say, type Schemas } from '@frontrow/web';
import { labels, type Group } from './labels';

export type Name = keyof Schemas['Settings'];
export type Value = number | boolean | string | string[];

export interface Declaration {
  type: 'integer' | 'boolean' | 'string' | 'array';
  minimum?: number;
  maximum?: number;
  enum?: string[];
  description?: string;
}

export interface Setting extends Declaration {
  name: Name;
  group: Group;
  label: () => string;
}

interface Document {
  components: { schemas: { Settings: { properties: Record<Name, Declaration> } } };
}

/** The form is drawn from the server's own declaration, so it cannot miss a setting or offer a value out of range. */
export async function readDeclaredSettings(): Promise<Setting[]> {
  const { components } = (await (await fetch('/api/openapi.json')).json()) as Document;
  const declared = Object.entries(components.schemas.Settings.properties) as [Name, Declaration][];
  return declared.map(([name, declaration]) => {
    const [group = 'system', zh = declaration.description ?? name, en = zh] = labels[name] ?? [];
    return { ...declaration, name, group, label: () => say({ zh, en }) };
  });
}

import type { Words } from '@frontrow/web';
import type { Component } from 'vue';
import type { Role } from './staff';

export interface PageTab<Subject> {
  /** The last part of the tab's address. */
  name: string;
  title: Words;
  order: number;
  /** Who sees it besides administrators. By default, everyone who sees the page. */
  roles?: Role[];
  /** Hides the tab where it has nothing to say, such as on a draft. */
  when?: (subject: Subject) => boolean;
  component: () => Promise<Component>;
}

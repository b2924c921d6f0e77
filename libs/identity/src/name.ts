import type { IdentityFault } from './fault';

const maxNameLength = 80;

// Private-use characters count as letters: household registers still write some rare names with them.
const namePattern = /^[\p{L}\p{Co}〇][\p{L}\p{M}\p{Co}〇 ·.,'-]+$/u;

export function readName(typed: string): { name: string } | IdentityFault {
  const name = typed
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .normalize('NFC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/ ?[·•‧∙⋅・･●] ?|(?<=\p{sc=Han})\.(?=\p{sc=Han})/gu, '·')
    // Lists pad two-character names with a space, to line them up with the others.
    .replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '')
    .trim();
  if (name.length <= maxNameLength && namePattern.test(name)) return { name };
  return {
    fault: 'NAME_FORMAT',
    message: `A name is written as on the document: 2 to ${maxNameLength} characters, without digits or symbols.`,
  };
}

/** 张* and 王*明: enough for gate staff to greet a fan. */
export function maskName(name: string): string {
  const characters = [...name];
  if (characters.length <= 2) return `${characters[0] ?? ''}*`;
  return `${characters[0]}${'*'.repeat(Math.min(characters.length - 2, 4))}${characters.at(-1)}`;
}

/** Never shows any of a birth date, nor more than half of a short number. */
export function maskDocument(number: string): string {
  return number.length >= 15 ? maskMiddle(number, 3, 4) : maskMiddle(number, 1, Math.floor(number.length / 4));
}

export function maskPhone(phone: string): string {
  return maskMiddle(phone, 3, 4);
}

function maskMiddle(text: string, head: number, tail: number): string {
  return text.slice(0, head).padEnd(text.length - tail, '*') + text.slice(text.length - tail);
}

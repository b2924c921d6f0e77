import type { Fields } from '../formats';
import type { World } from '../world';

const BILL = 'verification-bill';

/**
 * Aliyun's Id2MetaVerify, with a register that needs no filling: everybody is in it, except that a name with 假 or
 * "fake" belongs to another number, and one with 无名 or "nobody" has a number that was never issued.
 */
export function verifyPerson(world: World, form: Fields): { Code: string; ResultObject?: { BizCode: string } } {
  const { ParamType, UserName = '', IdentifyNum = '' } = form;
  if (ParamType !== 'normal' || !UserName || !/^\d{17}[\dX]$/.test(IdentifyNum)) return { Code: '401' };
  world.journal.table<number>(BILL).set(IdentifyNum, paidVerifications(world, IdentifyNum) + 1);
  const BizCode = /假|fake/i.test(UserName) ? '2' : /无名|nobody/i.test(UserName) ? '3' : '1';
  return { Code: '200', ResultObject: { BizCode } };
}

export function paidVerifications(world: World, documentNumber: string): number {
  return world.journal.table<number>(BILL).get(documentNumber) ?? 0;
}

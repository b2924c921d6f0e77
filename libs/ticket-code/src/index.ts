export { checkCode } from './check-code';
export * from './clock';
export { codeStepMs, parseCode, type TicketClaims } from './format';
export { hashDocument } from './hash-document';
export { makeCode } from './make-code';
export * from './verdict';

export { TicketCodeIssuer } from './issuer';
export { nodeEd25519 } from './node-ed25519';

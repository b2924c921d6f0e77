// Holds up to 15,000 sockets for audience.ts, which starts it.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';

const OPENING_AT_ONCE = 100;

export interface Section {
  port: number;
  /** The number of the first socket. Each number has a loopback address of its own, as each fan has an address. */
  first: number;
  count: number;
  /** Without one, the server is Socket.IO. */
  matchId?: string;
  tokens?: string[];
}

export type Order = { open: Section } | { reach: number };

const seqs: number[] = [];
let delaysMs: number[] = [];
let goal = { seq: Infinity, behind: 0, reached: (): void => undefined };
let last = { text: '', seq: 0, at: 0 };

function hear(index: number, text: string): void {
  // Every socket gets the same text, so it is read once.
  if (text !== last.text) {
    const [, seq = 0, at = 0] = [...text.matchAll(/"seq":(\d+),"at":(\d+)/g)].at(-1) ?? [];
    last = { text, seq: Number(seq), at: Number(at) };
  }
  const before = seqs[index] ?? 0;
  if (last.seq <= before) return;
  seqs[index] = last.seq;
  delaysMs.push(Date.now() - last.at);
  if (before < goal.seq && last.seq >= goal.seq && --goal.behind === 0) goal.reached();
}

async function connect({ port, first, matchId, tokens }: Section, index: number): Promise<void> {
  const [number, id] = [first + index, randomBytes(16).toString('hex')];
  const localAddress = `127.${1 + Math.floor(number / 62_500)}.${Math.floor(number / 250) % 250}.${1 + (number % 250)}`;
  const path = matchId
    ? `api/live/socket?device=${id}&page=${id}&watch=${matchId}`
    : 'socket.io/?EIO=4&transport=websocket';
  const protocols = matchId ? ['frontrow', ...(tokens?.slice(index, index + 1) ?? [])] : [];
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${path}`, protocols, { localAddress, perMessageDeflate: false });
  seqs[index] = 0;
  socket.on('close', () => {
    throw new Error(`Socket ${number} was closed.`);
  });
  socket.on('message', (data) => {
    const text = String(data);
    // Socket.IO's packets: 0 opens, 40 joins, and 2 is a ping that wants a 3.
    if (text.startsWith('0{')) socket.send('40');
    else if (text === '2') socket.send('3');
    else if (text.startsWith('40') || text.startsWith('{"type":"hello"')) socket.emit('seated');
    else if (text.startsWith('{"type":"refused"')) throw new Error(`Socket ${number} was refused: ${text}`);
    else hear(index, text);
  });
  await once(socket, 'seated');
}

async function obey(order: Order): Promise<number[]> {
  if ('open' in order) {
    let next = 0;
    const openSome = async (): Promise<void> => {
      while (next < order.open.count) await connect(order.open, next++);
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, openSome));
  } else {
    const behind = seqs.filter((seq) => seq < order.reach).length;
    if (behind > 0) await new Promise<void>((reached) => (goal = { seq: order.reach, behind, reached }));
  }
  const taken = delaysMs;
  delaysMs = [];
  return taken;
}

process.on('message', (order: Order) => void obey(order).then((delays) => process.send?.(delays)));
process.on('disconnect', () => process.exit());

// The usual way to push a score: Socket.IO with its defaults, one room, and one emit for each event.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, { serveClient: false });
let seq = 0;

io.on('connection', (socket) => void socket.join('match'));
process.on('message', (events: number) => {
  for (let sent = 0; sent < events; sent++) {
    const board = { status: 'live', game: 1, series: [0, 0], points: [++seq, 0] };
    io.to('match').emit('event', { seq, at: Date.now(), kind: 'point', team: 0, ...board });
  }
  process.send?.(seq);
});
process.on('disconnect', () => process.exit());
http.listen(Number(process.argv[2]), '127.0.0.1', () => process.send?.(0));

import type { FastifyInstance } from 'fastify';
import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const GRACE_MS = 8_000;
const SWEEP_EVERY_MS = 50;

const callsUnderWay = new WeakMap<Server, number>();
const countOn = (server: Server) => callsUnderWay.get(server) ?? 0;

/** A call goes on after its client has left, so the open connections do not tell when the database may close. */
export function holdingUpDrain<Result>({ server }: FastifyInstance, call: Promise<Result>) {
  callsUnderWay.set(server, countOn(server) + 1);
  return call.finally(() => callsUnderWay.set(server, countOn(server) - 1));
}

/** A browser opens connections before it needs them. Node does not count one as idle until it has had a request. */
export function closeUnusedConnectionsOnStop(app: FastifyInstance) {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  app.addHook('preClose', (done) => {
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    done();
  });
}

/** Stops listening, and lets the requests under way finish. A client that stalls is cut off. */
export async function drain(app: FastifyInstance) {
  const endsAt = performance.now() + GRACE_MS;
  // Node closes only the connections that are idle now, and keeps the others alive after their reply.
  const sweep = setInterval(() => app.server.closeIdleConnections(), SWEEP_EVERY_MS);
  const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
  while (countOn(app.server) > 0 && performance.now() < endsAt) await sleep(SWEEP_EVERY_MS);
}

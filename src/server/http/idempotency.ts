import { stringify } from 'safe-stable-stringify';
import { digestOf } from '../digest';
import type { Work } from './handler';
import { refuse } from './refusals';

/**
 * Runs `job` once for a key, in the caller's transaction, and repeats its reply afterwards.
 * A refused request rolls the key back with everything else, so it can be corrected and sent again.
 */
export async function once(
  work: Work,
  request: { call: string; owner: number | undefined; key: string; body: unknown },
  job: () => Promise<unknown>,
) {
  const { db } = work;
  const key_digest = digestOf(JSON.stringify([request.owner ?? null, request.key]));
  // The same body in another key order is the same body.
  const request_digest = digestOf(stringify([request.call, request.body]));

  // On PostgreSQL a simultaneous twin waits here until the first has committed.
  const claimed = await db
    .insertInto('idempotency_keys')
    .values({ key_digest, request_digest, created_at: work.now.toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('key_digest')
    .executeTakeFirst();

  if (!claimed) {
    const first = await db
      .selectFrom('idempotency_keys')
      .selectAll()
      .where('key_digest', '=', key_digest)
      .executeTakeFirstOrThrow();
    if (first.request_digest !== request_digest) throw refuse.keyReused();
    return JSON.parse(first.reply ?? 'null') as unknown;
  }
  const reply = await job();
  await db
    .updateTable('idempotency_keys')
    .set({ reply: JSON.stringify(reply) })
    .where('key_digest', '=', key_digest)
    .execute();
  return reply;
}

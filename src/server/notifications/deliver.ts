import type { Selectable, Updateable } from 'kysely';
import type { Database, Tables } from '../db/tables';
import { HOUR_MS, MINUTE_MS } from '../instants';
import { Undeliverable, type Channel } from './channel';
import { MAIL_TIME_OUT_MS } from './email';

type Row = Selectable<Tables['outbox']>;

/** Longer than any attempt. After it, the message of a process that died is due again. */
const LEASE_MS = MAIL_TIME_OUT_MS + 10_000;
const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 2 * MINUTE_MS;
/** LINE remembers a retry key for 24 hours. */
const GIVE_UP_MS = 23 * HOUR_MS;

const after = (milliseconds: number) => new Date(Date.now() + milliseconds).toISOString();

const retryDelay = (attempts: number) => Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LONGEST_RETRY_MS);

/** Takes due messages for this process. The count of attempts is what another process would have changed. */
export async function claimDue(db: Database, channel: Row['channel'], most: number): Promise<Row[]> {
  const due = await db
    .selectFrom('outbox')
    .select(['id', 'attempts'])
    .where('state', '=', 'pending')
    .where('due_at', '<=', after(0))
    .where('channel', '=', channel)
    .orderBy('attempts')
    .orderBy('id')
    .limit(most)
    .execute();
  const claimed: Row[] = [];
  for (const { id, attempts } of due) {
    const claim = db.updateTable('outbox').set({ attempts: attempts + 1, due_at: after(LEASE_MS) });
    claimed.push(
      ...(await claim
        .where('id', '=', id)
        .where('attempts', '=', attempts)
        .where('state', '=', 'pending')
        .returningAll()
        .execute()),
    );
  }
  return claimed;
}

async function attempt(send: Channel, message: Row): Promise<Updateable<Tables['outbox']>> {
  // A finished message's text is not kept, since it may hold a temporary password.
  if (Date.now() - Date.parse(message.created_at) > GIVE_UP_MS)
    return { state: 'failed', body: '', last_error: message.last_error ?? 'Too old to send' };
  try {
    await send(message);
    return { state: 'sent', body: '' };
  } catch (error) {
    const { message: cause, cause: inner } = error as Error;
    const last_error = (inner instanceof Error ? `${cause}: ${inner.message}` : cause)
      .replaceAll('\0', '')
      .slice(0, 300);
    return error instanceof Undeliverable
      ? { state: 'failed', body: '', last_error }
      : { due_at: after(retryDelay(message.attempts)), last_error };
  }
}

export async function deliver(db: Database, send: Channel, message: Row) {
  await db
    .updateTable('outbox')
    .set(await attempt(send, message))
    .where('id', '=', message.id)
    .execute();
}

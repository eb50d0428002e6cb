import { stringify } from 'safe-stable-stringify';
import type { Tables } from '../../schema/tables';
import { prepared } from '../db/prepared';
import { digestOf } from '../digest';
import { ApiError } from '../errors/apiErrors';
import type { RequestContext } from '../request/context';

interface KeyedRequest {
  call: string;
  owner: number | undefined;
  key: string;
  params: unknown;
  body: unknown;
}

type OwnedKey = Pick<KeyedRequest, 'owner' | 'key'>;

/** Stored instead of a request's digest when the key has been withdrawn. */
const WITHDRAWN = 'withdrawn';

const keyDigestOf = ({ owner, key }: OwnedKey) => digestOf(JSON.stringify([owner ?? null, key]));

const insertKey = prepared((db, key: Omit<Tables['idempotency_keys'], 'reply'>) =>
  db
    .insertInto('idempotency_keys')
    .values(key)
    .onConflict((conflict) => conflict.doNothing())
    .returning('key_digest'),
);

const selectKey = (db: RequestContext['db'], key_digest: string) =>
  db.selectFrom('idempotency_keys').selectAll().where('key_digest', '=', key_digest);

const showsArrival = (first?: { request_digest: string }) =>
  first !== undefined && first.request_digest !== WITHDRAWN;

/** Stores the key in the caller's transaction. If it is already stored, returns that row instead. */
async function takeKey({ db, now }: RequestContext, key: OwnedKey, request_digest: string) {
  const key_digest = keyDigestOf(key);
  // On PostgreSQL, a simultaneous request with the same key waits here until the first has committed.
  const [claimed] = await insertKey(db, { key_digest, request_digest, created_at: now.toISOString() });
  if (claimed) return undefined;
  return selectKey(db, key_digest).executeTakeFirstOrThrow();
}

/** Finds an earlier request with this key. A refused request's key is rolled back, so it can be corrected and sent again. */
export async function earlierRequest(request: RequestContext, keyed: KeyedRequest) {
  const { call, params, body } = keyed;
  // The same body in another key order is the same body.
  const request_digest = digestOf(stringify([call, body, ...(params ? [params] : [])]));
  const first = await takeKey(request, keyed, request_digest);
  if (first?.request_digest === WITHDRAWN) throw new ApiError('keyWithdrawn');
  if (first && first.request_digest !== request_digest) throw new ApiError('keyReused', 'Idempotency-Key');
  return first;
}

/** Takes a key that is still free, so that a request that is still on its way will be refused. */
export async function withdraw(request: RequestContext, key: OwnedKey) {
  return { arrived: showsArrival(await takeKey(request, key, WITHDRAWN)) };
}

/** Only looks, so it may be asked about someone else's key. */
export const hasArrived = async ({ db }: RequestContext, key: OwnedKey) =>
  showsArrival(await selectKey(db, keyDigestOf(key)).executeTakeFirst());

/** Runs `job` once for a key, and repeats its reply afterwards. */
export async function once(request: RequestContext, keyed: KeyedRequest, job: () => Promise<unknown>) {
  const first = await earlierRequest(request, keyed);
  if (first) return JSON.parse(first.reply ?? 'null') as unknown;
  const reply = await job();
  await request.db
    .updateTable('idempotency_keys')
    .set({ reply: JSON.stringify(reply) })
    .where('key_digest', '=', keyDigestOf(keyed))
    .execute();
  return reply;
}

/** Frees a key whose work has been undone. */
export const forget = ({ db }: RequestContext, key: OwnedKey) =>
  db.deleteFrom('idempotency_keys').where('key_digest', '=', keyDigestOf(key)).execute();

import type { Updateable } from 'kysely';
import { codes } from '../../contract/permissions';
import { audit } from '../audit/audit';
import { endTokensOf } from '../auth/tokens';
import type { Database, Tables } from '../db/tables';
import type { Call } from '../http/handler';
import { refuse, requireCode } from '../http/refusals';
import { activeHoldersOf, checkAccount, codesWithTitle, findAccount } from './accounts';
import { checkedCodes } from './checkedCodes';
import { lockAdministration } from './queries';

type Update = Updateable<Tables['users']>;

async function disabling(db: Database, id: number): Promise<Update> {
  await endTokensOf(db, 'id', id);
  await db
    .updateTable('hospitals')
    .set({ primary_user_id: null })
    .where('primary_user_id', '=', id)
    .execute();
  return { state: 'disabled', temporary_hash: null, temporary_expires_at: null };
}

/** Only setting a password makes an account active, so one that never had its own is invited again. */
async function enabling(db: Database, id: number): Promise<Update> {
  const { password_hash } = await db
    .selectFrom('users')
    .select('password_hash')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return { state: password_hash === null ? 'invited' : 'active' };
}

export async function changeAccount(call: Call<'PUT /api/user'>) {
  const { db, user, body } = call;
  const { id, enable, permission, ...details } = body;
  if (Object.keys(details).length > 0) requireCode(user, codes.editAccount);
  if (enable !== undefined) requireCode(user, codes.toggleAccount);
  if (permission !== undefined) requireCode(user, codes.grantCodes);

  await lockAdministration(db);
  const before = await findAccount(call, id);
  const update: Update = checkAccount.changes(details);
  if (update.job_title_id && update.job_title_id !== before.job_title?.id) {
    update.permission = await codesWithTitle(call, before, update.job_title_id);
  }
  if (permission !== undefined) update.permission = checkedCodes(permission);
  if (enable === 0) Object.assign(update, await disabling(db, id));
  if (enable === 1 && before.state === 'disabled') Object.assign(update, await enabling(db, id));
  await db
    .updateTable('users')
    .set({ ...update, updated_at: call.now.toISOString() })
    .where('id', '=', id)
    .execute();

  if ((await activeHoldersOf(db, codes.grantCodes)).length === 0) {
    throw refuse.lastGranter(
      enable === 0 ? 'enable' : permission === undefined ? 'job_title_id' : 'permission',
    );
  }
  const after = await findAccount(call, id);
  await audit(call, 'account.change', null, {
    account: id,
    fields: Object.keys(details),
    ...(after.state !== before.state && { state: after.state }),
    ...(after.permission !== before.permission && {
      permission: { from: before.permission, to: after.permission },
    }),
  });
  return { data: after };
}

import { wallClock } from '../../clinical/time';
import type { Work } from '../http/handler';
import { enqueue, mailAddressees } from './outbox';
import { passwordMessage } from './templates';

/** Whether a mail was queued. An unsent one with an earlier password is withdrawn, since that no longer works. */
export async function mailPassword(
  work: Work,
  kind: 'invitation' | 'password',
  { name, email }: { name: string; email: string },
  password: string,
  expires: Date,
) {
  await work.db
    .updateTable('outbox')
    .set({ state: 'cancelled', body: '' })
    .where('state', '=', 'pending')
    .where('recipient', '=', email)
    .where('kind', 'in', ['invitation', 'password'])
    .execute();
  const details = {
    name,
    email,
    password,
    expires: wallClock(expires, work.settings.timeZone),
    siteUrl: work.siteUrl(),
  };
  return (await enqueue(work, mailAddressees(work, [email]), passwordMessage(kind, details))) > 0;
}

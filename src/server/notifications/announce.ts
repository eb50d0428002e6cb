import { codes, holdsAny, mayWith } from '../../contract/permissions';
import { audit } from '../audit/audit';
import { randomKey } from '../auth/tokens';
import { caseRow, type CaseRow } from '../cases/store';
import { digestOf } from '../digest';
import type { Work } from '../http/handler';
import { MINUTE_MS } from '../instants';
import { activeHoldersOf } from '../users/accounts';
import { enqueue, lineAddressees, mailAddressees, type Addressee } from './outbox';
import { referralMessage } from './templates';

const REMINDER_EVERY_MS = 5 * MINUTE_MS;
const REMINDERS = 12;

/** LINE's recipients, and by mail everyone who can approve a referral. */
export async function desk(work: Work): Promise<Addressee[]> {
  const approvers = await activeHoldersOf(work.db, codes.approveReferral);
  return [
    ...lineAddressees(work),
    ...mailAddressees(
      work,
      approvers.map(({ email }) => email),
    ),
  ];
}

const elapsedTurns = (row: CaseRow, now: Date) =>
  Math.floor((now.getTime() - Date.parse(row.created_at)) / REMINDER_EVERY_MS);

/** Reminders keep to the referral's own five-minute marks, so a server that was down sends one, not all that it missed. */
function nextReminder(row: CaseRow, now: Date) {
  const turn = elapsedTurns(row, now) + 1;
  return turn > REMINDERS
    ? null
    : new Date(Date.parse(row.created_at) + turn * REMINDER_EVERY_MS).toISOString();
}

/** Puts a new referral on the receivers' screens. Returns the key to its delivery status. */
export async function openAnnouncement(work: Work, row: CaseRow, { remind = true } = {}): Promise<string> {
  const key = randomKey();
  await work.db
    .insertInto('announcements')
    .values({
      case_id: row.id,
      key_digest: digestOf(key),
      count: 1,
      remind_at: remind ? nextReminder(row, work.now) : null,
    })
    .execute();
  // Whoever took it by phone has seen it. A clerk who cannot acknowledge still needs the desk to.
  if (row.source === 'phone' && work.user && holdsAny(work.user, mayWith.editReferrals))
    await acknowledge(work, row.id);
  return key;
}

export const sendAnnouncement = async (work: Work, row: CaseRow) =>
  enqueue(work, await desk(work), referralMessage('referral', row, work.siteUrl()));

/** A higher count makes open screens sound again. */
export const countAnnouncement = ({ db }: Work, caseId: number) =>
  db
    .updateTable('announcements')
    .set((row) => ({ count: row('count', '+', 1) }))
    .where('case_id', '=', caseId);

/** Safe with several processes: only the one whose update finds the reminder still due sends it. */
export async function remind(work: Work, caseId: number, dueAt: string) {
  const { db, now } = work;
  const row = await caseRow(db, caseId);
  const claimed = await countAnnouncement(work, caseId)
    .set({ remind_at: nextReminder(row, now) })
    .where('remind_at', '=', dueAt)
    .returning('case_id')
    .executeTakeFirst();
  if (!claimed || elapsedTurns(row, now) > REMINDERS) return;

  // A channel that is down would otherwise deliver the whole hour's reminders at once.
  const waiting = await db
    .selectFrom('outbox')
    .select('recipient')
    .where('case_id', '=', caseId)
    .where('state', '=', 'pending')
    .execute();
  const addressees = (await desk(work)).filter(
    ({ recipient }) => !waiting.some((message) => message.recipient === recipient),
  );
  await enqueue(work, addressees, referralMessage('reminder', row, work.siteUrl()));
}

/** The first acknowledgement stands. */
export async function acknowledge(work: Work, caseId: number) {
  const { db, user, now } = work;
  const first = await db
    .updateTable('announcements')
    .set({ seen_at: now.toISOString(), seen_by: user?.id, remind_at: null })
    .where('case_id', '=', caseId)
    .where('seen_at', 'is', null)
    .returning('case_id')
    .executeTakeFirst();
  if (!first) return;
  await db
    .updateTable('outbox')
    .set({ state: 'cancelled' })
    .where('case_id', '=', caseId)
    .where('kind', '=', 'reminder')
    .where('state', '=', 'pending')
    .execute();
  await audit(work, 'case.acknowledge', caseId);
}

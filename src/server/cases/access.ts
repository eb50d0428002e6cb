import { holdsAny, isReceiver, mayWith } from '../../contract/permissions';
import type { User } from '../../contract/shapes/accounts';
import { statuses } from '../../contract/transitions';
import type { Work } from '../http/handler';
import { refuse } from '../http/refusals';
import { lockCase, selectCase, selectCases, type CaseRow } from './store';

export const hasReferral = (row: CaseRow) => row.source !== 'direct';

/** Every case that a sender reaches comes through here. For them, only their hospital's referrals exist. */
export function casesInScope({ db, user }: Work<User>) {
  return isReceiver(user)
    ? selectCases(db)
    : selectCases(db).where('cases.hospital_id', '=', user.hospital_id).where('cases.source', '!=', 'direct');
}

/** Narrowed further, for a receiver, to the kinds of case that their codes list. */
export function listableCases(work: Work<User>) {
  const { user } = work;
  return casesInScope(work)
    .$if(isReceiver(user) && !holdsAny(user, mayWith.listCases), (cases) =>
      cases.where('cases.source', '!=', 'direct'),
    )
    .$if(isReceiver(user) && !holdsAny(user, mayWith.readReferrals), (cases) =>
      cases.where('cases.status', '!=', statuses.pending),
    );
}

export async function findCase(work: Work<User>, id: number): Promise<CaseRow> {
  const [row] = await (isReceiver(work.user)
    ? selectCase(work.db, { id })
    : casesInScope(work).where('cases.id', '=', id).execute());
  if (!row) throw refuse.noSuchCase();
  return row;
}

export async function findCaseToChange(work: Work<User>, id: number): Promise<CaseRow> {
  await lockCase(work.db, { id });
  const row = await findCase(work, id);
  if (!isReceiver(work.user)) throw refuse.forbidden();
  return row;
}

export async function findCaseInTreatment(work: Work<User>, id: number): Promise<CaseRow> {
  const row = await findCase(work, id);
  if (!holdsAny(work.user, mayWith.readTreatment)) throw refuse.forbidden();
  return row;
}

import { wallClock } from '../../clinical/time';
import { isReceiver } from '../../contract/permissions';
import type { StoredRecord } from '../../contract/shapes/records';
import { withCalculated } from '../../engine/save/calculated';
import { nest, type Values } from '../../engine/values/values';
import type { CaseRow } from '../cases/store';
import type { FormVersion } from '../forms/catalog';
import type { Work } from '../http/handler';
import { contextOf, hostFor, withFacts } from './facts';
import type { Revision } from './store';

/** A record of a case, under the form's current version. */
export interface RecordTarget {
  row: CaseRow;
  current: FormVersion;
  slot: number | undefined;
}

export const keyOf = ({ row, current, slot }: RecordTarget) => ({
  caseId: row.id,
  form: current.form.name,
  slot,
});

/** Calculated afresh, since a corrected birth time changes what depends on it. */
export function shownValues(
  work: Work,
  { row, current, slot }: RecordTarget,
  saved: Pick<Revision, 'values'> | undefined,
): Values {
  const context = contextOf(work, row, slot);
  const values = withFacts(current.form, saved?.values ?? new Map(), context);
  return saved ? withCalculated(current.form, values, hostFor(work, current, context)) : values;
}

/** Staff are named to their colleagues, and not to the hospitals that refer. */
export const saverShownTo = (user: Work['user'], saved: Pick<Revision, 'by'> | undefined) =>
  saved && user && isReceiver(user) ? saved.by : null;

export const recordView = (
  work: Work,
  target: RecordTarget,
  saved: Revision | undefined,
  answers = nest(shownValues(work, target, saved)),
): StoredRecord => ({
  case_management_id: target.row.id,
  type: target.slot ?? null,
  revision: saved?.revision ?? 0,
  form_version: target.current.version,
  answers,
  saved_at: saved ? wallClock(saved.savedAt, work.settings.timeZone) : null,
  saved_by: saverShownTo(work.user, saved),
});

import { FOLLOW_UP_FORM } from '../../clinical/followUp';
import { deathOf, OUTCOME_FORM } from '../../clinical/outcome';
import type { Visit } from '../../clinical/prognosis';
import type { Answers } from '../../engine/values/values';
import type { CaseRow } from '../cases/store';
import type { Database } from '../db/tables';
import type { Work } from '../http/handler';

/** A retired visit is never due. */
export async function scheduleOf({ db, catalog }: Work) {
  const slots = (await catalog.current(db, FOLLOW_UP_FORM))?.form.definition.form.slots ?? [];
  return slots.map((slot) => (slot.retired ? { ...slot, dueMonth: undefined } : slot));
}

/**
 * Reads these cases' visits and deaths in one query.
 * The answers stay nested as they are stored: flattening them, as `latestRevisions` does, would cost more than the query.
 */
export async function readFollowUp(db: Database, cases: CaseRow[]) {
  const ids = cases.map(({ id }) => id);
  const saved = await db
    .selectFrom('record_revisions as saved')
    .select(['case_id', 'form', 'slot', 'answers'])
    .where('case_id', 'in', ids)
    .where('form', 'in', [FOLLOW_UP_FORM, OUTCOME_FORM])
    .where('revision', '=', ({ selectFrom }) =>
      selectFrom('record_revisions as sibling')
        .select(({ fn }) => fn.max('sibling.revision').as('latest'))
        .whereRef('sibling.case_id', '=', 'saved.case_id')
        .whereRef('sibling.form', '=', 'saved.form')
        .whereRef('sibling.slot', '=', 'saved.slot'),
    )
    .execute();

  return ({ id }: CaseRow) => {
    const recordsOf = (name: string) =>
      saved
        .filter(({ case_id, form }) => case_id === id && form === name)
        .map(({ slot, answers }) => ({ slot, answers: JSON.parse(answers) as Answers }));
    const visits: Visit[] = recordsOf(FOLLOW_UP_FORM);
    return { visits, death: deathOf(recordsOf(OUTCOME_FORM)[0]?.answers ?? {}) };
  };
}

import { REFERRAL_BLOCK } from '../../contract/permissions';
import { isReadOnly, statuses } from '../../contract/transitions';
import { messages } from '../../engine/messages';
import { isUnlocked } from '../../engine/rules/outsideRules';
import { mergeEdits } from '../../engine/save/merge';
import { outdatedPaths } from '../../engine/save/outdated';
import { reviewSubmission } from '../../engine/save/review';
import { text } from '../../engine/text';
import { errorAt, type Problem } from '../../engine/validation/problem';
import { changedPaths, nest, sameValue, type Values } from '../../engine/values/values';
import { audit } from '../audit/audit';
import { inStepWithCourse } from '../care/cooled';
import { hasReferral } from '../cases/access';
import { caseHistorySince, updateCase } from '../cases/store';
import { blockOf, type FormVersion } from '../forms/catalog';
import type { Work } from '../http/handler';
import { refuse } from '../http/refusals';
import { withFreshStage } from '../referrals/stage';
import { conflictRefusal, type Step } from './conflicts';
import { contextOf, factColumns, hostFor, reviseRecordsShowingFacts, withFacts, withoutFacts } from './facts';
import { keyOf, shownValues, type RecordTarget } from './read';
import { appendRevision, revisionsSince, type Revision } from './store';

export interface Save {
  /** The revision and the form version that the sender loaded. */
  revision: number;
  loaded: FormVersion;
  answers: unknown;
}

function assertWritable(work: Work, { row, current, slot }: RecordTarget) {
  if (isReadOnly(row.status)) throw refuse.readOnlyCase();
  if (blockOf(current) === REFERRAL_BLOCK) {
    if (!hasReferral(row)) throw refuse.noReferral();
  } else if (row.status === statuses.pending) {
    throw refuse.notApproved();
  }
  if (!isUnlocked(current.form, slot, hostFor(work, current, contextOf(work, row, slot))))
    throw refuse.lockedSlot();
}

/** What the record held at the loaded revision, and after each later one, with the case's facts as they then were. */
async function stepsSince(
  work: Work,
  target: RecordTarget,
  revisions: Revision[],
  loaded: number,
): Promise<Step[]> {
  const { row, current, slot } = target;
  const [oldest] = revisions;
  const earlierCases =
    oldest && oldest !== revisions.at(-1) ? await caseHistorySince(work.db, row.id, oldest.caseRevision) : [];
  const steps = revisions.map((saved) => {
    const then = earlierCases.find((past) => past.row.revision === saved.caseRevision)?.row;
    const shownCase = saved === revisions.at(-1) ? row : (then ?? row);
    return { values: withFacts(current.form, saved.values, contextOf(work, shownCase, slot)), by: saved.by };
  });
  if (loaded > 0) return steps;
  // A change of a fact gives the record a revision, so before the first it showed those of the admission.
  const admitted =
    oldest && (await caseHistorySince(work.db, row.id, 0)).find((past) => past.row.approved_at);
  return [
    { values: shownValues(work, { ...target, row: admitted?.row ?? row }, undefined), by: null },
    ...steps,
  ];
}

/** An answer given under an old meaning must not be stored under the new. */
function outdatedAnswers(
  { current, slot }: RecordTarget,
  loaded: FormVersion,
  base: Values,
  yours: Values,
): Problem[] {
  if (loaded.version === current.version) return [];
  const given = new Map([...yours].filter(([path, value]) => !sameValue(value, base.get(path))));
  return outdatedPaths(loaded.form, current.form, slot, given).map((path) =>
    errorAt(
      path,
      text(
        '這一題在您填寫期間已改版。請先清除並儲存其餘內容，再重新載入填寫',
        'This question changed while you were filling it in. Clear it, save the rest, then reload and answer again',
      ),
    ),
  );
}

async function reviewedValues(work: Work, target: RecordTarget, { revision, loaded, answers }: Save) {
  const revisions = await revisionsSince(work.db, keyOf(target), revision);
  const steps = await stepsSince(work, target, revisions, revision);
  const [base, theirs] = [steps[0]?.values, steps.at(-1)?.values];
  if (!base || !theirs) throw refuse.noSuchRevision();

  const latest = revisions.at(-1)?.revision ?? 0;
  const host = hostFor(work, loaded, contextOf(work, target.row, target.slot));
  const { values: given, errors } = reviewSubmission(loaded.form, answers, base, host);
  // Revision 0 holds only the case's facts, and a client may save it without having read them.
  const yours = revision === 0 ? new Map([...base, ...given]) : given;
  errors.push(...outdatedAnswers(target, loaded, base, yours));
  if (errors.length > 0) throw refuse.invalid(errors);
  if (revision === latest) return { values: yours, theirs, latest };

  const { values, conflicts } = mergeEdits(loaded.form, { base, yours, theirs }, host);
  if (conflicts.length > 0)
    throw conflictRefusal(conflicts, steps, {
      revision: latest,
      values: shownValues(work, target, { values: theirs }),
    });
  return { values, theirs, latest };
}

/** The one way in which a record changes. The case must be locked. */
export async function saveRecord(work: Work, target: RecordTarget, save: Save) {
  assertWritable(work, target);
  const { values, theirs, latest } = await reviewedValues(work, target, save);

  const { row: before, current, slot } = target;
  const { form, version } = save.loaded;
  if (latest === 0 && form.definition.form.slots?.some((offered) => offered.slot === slot && offered.retired))
    throw refuse.field('type', messages.retiredOption);
  const withNewFacts = await updateCase(
    work,
    before,
    await factColumns(work, form, values, contextOf(work, before, slot)),
  );
  const complete = shownValues(work, { row: withNewFacts, current: save.loaded, slot }, { values });
  const saved = await appendRevision(work, withNewFacts, {
    form: form.name,
    slot,
    revision: latest + 1,
    formVersion: version,
    values: withoutFacts(current.form, complete),
  });
  const inStep = await inStepWithCourse(work, before, withNewFacts, form.name);
  await reviseRecordsShowingFacts(work, before, inStep);

  const row = blockOf(current) === REFERRAL_BLOCK ? await withFreshStage(work, inStep) : inStep;
  const fields = changedPaths(theirs, complete);
  await audit(work, 'record.save', row.id, { form: form.name, slot, revision: saved.revision, fields });
  const isAsShown = row === withNewFacts && version === current.version;
  const shown = isAsShown ? complete : shownValues(work, { ...target, row }, saved);
  return { row, saved, shown: shown === saved.values ? saved.answers : nest(shown) };
}

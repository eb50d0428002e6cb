import { allows, recordAccess, REFERRAL_BLOCK } from '../../contract/permissions';
import type { User } from '../../contract/shapes/accounts';
import { evaluate } from '../../engine/save/calculated';
import { progressOf } from '../../engine/validation/progress';
import { audit } from '../audit/audit';
import { findCase, findCaseInTreatment, findCaseToChange } from '../cases/access';
import type { CaseRow } from '../cases/store';
import { blockOf, slotsOf } from '../forms/catalog';
import type { Call, Handlers, Work } from '../http/handler';
import { refuse } from '../http/refusals';
import { contextOf, hostFor } from './facts';
import { keyOf, recordView, shownValues, type RecordTarget } from './read';
import { saveRecord } from './save';
import { latestRevision, latestRevisions } from './store';

export async function targetOf(
  work: Work<User>,
  row: CaseRow,
  wanted: { form: string; slot: number | undefined; to: 'read' | 'write' },
): Promise<RecordTarget> {
  const current = await work.catalog.current(work.db, wanted.form);
  if (!current) throw refuse.noSuchForm();
  if (!allows(recordAccess(blockOf(current))[wanted.to], work.user)) throw refuse.forbidden();

  const { slot } = wanted;
  const slots = slotsOf(current);
  if (slot === undefined ? slots.length > 0 : !slots.includes(slot)) throw refuse.noSuchSlot(slots);
  return { row, current, slot };
}

async function save(call: Call<'PUT /api/:form' | 'POST /api/:form'>) {
  const { case_management_id, type, revision, form_version, answers } = call.body;
  const { form } = call.params;
  const target = await targetOf(call, await findCaseToChange(call, case_management_id), {
    form,
    slot: type ?? undefined,
    to: 'write',
  });
  const { current } = target;
  const version = form_version ?? current.version;
  const loaded = version === current.version ? current : await call.catalog.version(call.db, form, version);
  if (!loaded) throw refuse.noSuchVersion();

  const { saved, shown } = await saveRecord(call, target, { revision, loaded, answers });
  return { data: recordView(call, target, saved, shown) };
}

export const recordHandlers = {
  async 'GET /api/:form'(call) {
    const { case_management_id, type: slot } = call.query;
    const { form } = call.params;
    const target = await targetOf(call, await findCase(call, case_management_id), { form, slot, to: 'read' });
    const saved = await latestRevision(call.db, keyOf(target));
    // Also where nothing was saved, since the reply holds the facts of the case.
    await audit(call, 'record.read', case_management_id, { form, slot, revision: saved?.revision });
    return { data: recordView(call, target, saved) };
  },
  'PUT /api/:form': save,
  'POST /api/:form': save,

  async 'GET /api/progress'(call) {
    const row = await findCaseInTreatment(call, call.query.case_management_id);
    const forms = (await call.catalog.allCurrent(call.db)).filter(
      (current) => blockOf(current) !== REFERRAL_BLOCK,
    );
    const saved = await latestRevisions(
      call.db,
      [row.id],
      forms.map(({ form }) => form.name),
    );
    return {
      data: forms.flatMap((current) =>
        saved
          .filter(({ form }) => form === current.form.name)
          .map((latest) => {
            const { form, slot } = latest;
            const evaluation = evaluate(
              current.form,
              shownValues(call, { row, current, slot }, latest),
              hostFor(call, current, contextOf(call, row, slot)),
            );
            return { form, type: slot ?? null, progress: progressOf(evaluation) };
          }),
      ),
    };
  },
} satisfies Partial<Handlers>;

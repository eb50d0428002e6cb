import { useMemo } from 'react';
import { caseFields } from '../../../contract/caseFields';
import { holdsAny, mayWith } from '../../../contract/permissions';
import type { Case } from '../../../contract/shapes/cases';
import { isReadOnly } from '../../../contract/transitions';
import { choiceField, inlineForm, textField } from '../../../engine/definition/inline';
import { text } from '../../../engine/text';
import { Loaded } from '../../components/Loaded';
import { useUser } from '../auth/useUser';
import { caseTexts } from '../cases/texts';
import { namedChoice, type Named } from '../forms/fields';
import { history } from './endpoints';
import type { Restore } from './RestoreButton';
import { texts } from './texts';
import { TimelineView } from './TimelineView';
import { useReopening } from './useReopening';

const typedHospital = text('自行輸入的醫院名稱', 'Hospital name as typed');

/** Only for its words. What is read-only here is in the history, and cannot be restored. */
const formWith = (hospitals: Named[]) =>
  inlineForm('caseHistory', {
    title: texts.ownFields,
    fields: {
      status: { ...choiceField(caseTexts.status, [...caseTexts.statuses.entries()]), readOnly: true },
      status_reason: textField(caseTexts.reason, { readOnly: true }),
      ...caseFields,
      ...(hospitals.length > 0 && { hospital_id: namedChoice(caseTexts.hospital, hospitals) }),
      typed_hospital_name: textField(typedHospital, { readOnly: true }),
      cooling_date: textField(text('開始降溫的日期', 'Date on which cooling started'), { readOnly: true }),
      cooling_time: textField(text('開始降溫的時間', 'Time at which cooling started'), { readOnly: true }),
    },
  });

/** The history of a case's own fields, notes and status. */
export function CaseHistory({ subject }: { subject: Case }) {
  const query = history.useCaseHistoryQuery({ query: { case_management_id: subject.id } });
  const hospitals = query.data?.data.hospitals;
  const form = useMemo(() => formWith(hospitals ?? []), [hospitals]);
  const mayRestore =
    holdsAny(useUser(), [...mayWith.editReferrals, ...mayWith.editTreatment]) && !isReadOnly(subject.status);
  const [send] = history.useRestoreCaseMutation();
  const reopen = useReopening(subject);
  const restore: Restore = async (request) => {
    await send({ body: { case_management_id: subject.id, ...request } }).unwrap();
    await reopen();
  };
  return (
    <Loaded query={query}>
      {({ data }) => (
        <TimelineView form={form} entries={data.revisions} restore={mayRestore ? restore : undefined} />
      )}
    </Loaded>
  );
}

import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { codes, mayWith } from '../../../contract/permissions';
import type { Case } from '../../../contract/shapes/cases';
import { required } from '../../../contract/accountFields';
import { inlineForm } from '../../../engine/definition/inline';
import { text } from '../../../engine/text';
import { useText } from '../../../renderer/language';
import { useFocusHandover } from '../../components/focus';
import { Loaded } from '../../components/Loaded';
import { Note } from '../../components/Note';
import { useRequest } from '../../components/useRequest';
import { HospitalDialog } from '../admin/HospitalDialog';
import { usePermitted } from '../auth/useUser';
import { useCaseSaving } from '../cases/caseForms';
import { useChangeCaseMutation } from '../cases/endpoints';
import { caseTexts } from '../cases/texts';
import { namedChoice, SELECT, type Named } from '../forms/fields';
import { FormDialog } from '../forms/FormDialog';
import { useHospitalNamesQuery } from '../site/endpoints';

const texts = {
  unverified: (name: string) =>
    text(
      `「${name}」是轉診人員自行輸入的名稱，尚未確認。`,
      `"${name}" was typed by the referrer, and is not verified.`,
    ),
  match: text('對應到現有醫院', 'Match a known hospital'),
  confirm: text('確認為新醫院', 'Confirm as a new hospital'),
  consequence: text(
    '該醫院的帳號將可看到這筆轉診。',
    "That hospital's accounts will be able to see this referral.",
  ),
};

function MatchDialog({
  subject,
  hospitals,
  onClose,
}: {
  subject: Case;
  hospitals: Named[];
  onClose: () => void;
}) {
  const [form] = useState(() =>
    inlineForm('match', {
      title: texts.match,
      fields: { hospital_id: namedChoice(caseTexts.hospital, hospitals) },
      ui: { hospital_id: SELECT },
      rules: [required('hospital_id', '請選擇醫院名稱', 'Please select the hospital')],
    }),
  );
  return (
    <FormDialog {...useCaseSaving(form, subject)} form={form} message={texts.consequence} onClose={onClose} />
  );
}

/** For a referral whose hospital is only a typed name. */
export function HospitalCheck({ subject }: { subject: Case }) {
  const t = useText();
  const permitted = usePermitted();
  useFocusHandover();
  const hospitals = useHospitalNamesQuery();
  const [changeCase] = useChangeCaseMutation();
  const { request } = useRequest();
  const [doing, setDoing] = useState<'match' | 'confirm'>();
  const close = () => setDoing(undefined);
  const { hospital_name } = subject.hospital;

  return (
    <Note intent="warning" says={t(texts.unverified(hospital_name))}>
      <Button text={t(texts.match)} onClick={permitted(mayWith.editReferrals, () => setDoing('match'))} />
      <Button
        text={t(texts.confirm)}
        onClick={permitted(
          mayWith.editReferrals,
          permitted([codes.addHospital], () => setDoing('confirm')),
        )}
      />
      {doing === 'match' && (
        <Loaded query={hospitals}>
          {({ data }) => <MatchDialog subject={subject} hospitals={data} onClose={close} />}
        </Loaded>
      )}
      {doing === 'confirm' && (
        <HospitalDialog
          hospital={{ hospital_name, phone: subject.referral_information?.user_phone }}
          onAdded={(hospital_id) =>
            request(() =>
              changeCase({ body: { id: subject.id, revision: subject.revision, hospital_id } }).unwrap(),
            )
          }
          onClose={close}
        />
      )}
    </Note>
  );
}

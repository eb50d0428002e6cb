import { Button } from '@blueprintjs/core';
import { useNavigate } from 'react-router-dom';
import { REFERRAL_PART_NAMES, type ReferralPart } from '../../../contract/referral';
import type { Case } from '../../../contract/shapes/cases';
import { text } from '../../../engine/text';
import { FormView } from '../../../renderer/FormView';
import { useText } from '../../../renderer/language';
import { HeadingLevelContext } from '../../../renderer/templates/Section';
import { Banner } from '../../components/Banner';
import { BusyButton } from '../../components/BusyButton';
import { Card } from '../../components/Card';
import { toast } from '../../components/toasts';
import { useAppDispatch } from '../../hooks';
import { noticeShown } from '../../layout/shellSlice';
import { paths } from '../../paths';
import { common } from '../../texts';
import { WhichCase } from '../cases/WhichCase';
import { useRecordEditing, type RecordOpening } from '../caseScreen/useRecordEditing';
import { useSaving } from '../forms/useSaving';
import { errorsOnSubmit } from '../forms/useSession';
import { useSite } from '../site/useSite';
import type { ReferralForms } from './referralForms';
import { titleOfSection } from './sections';
import { useReferralLists } from './useReferralLists';

const hospitalLocked = text(
  '這筆轉診由該醫院的帳號送出，醫院名稱無法修改。',
  "This referral came from the hospital's own account, so its hospital cannot be changed.",
);
const hospitalDecides = text(
  '修改醫院名稱，會改變哪一家醫院的帳號看得到這筆轉診。',
  "Changing the hospital changes which hospital's accounts can see this referral.",
);

function usePart(subject: Case, opening: RecordOpening) {
  const { session, note, saving: options } = useRecordEditing(subject, opening);
  const saving = useSaving(session, {
    ...options,
    onSaved: () => toast.success(common.saved),
    onFailed: (words) => toast.failure(words ?? common.checkFields),
  });
  return { session, note, ...saving, isDirty: () => session.summary().dirty };
}

/** A referral's three forms under one save button. */
export function ReferralEditor({
  subject,
  forms,
  records,
}: {
  subject: Case;
  forms: ReferralForms;
  records: Record<ReferralPart, RecordOpening>;
}) {
  const t = useText();
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const { now } = useSite();
  const { lists } = useReferralLists();
  const parts = {
    information: usePart(subject, records.information),
    history: usePart(subject, records.history),
    staging: usePart(subject, records.staging),
  };
  const all = Object.values(parts);

  // Nothing is sent until all three pass, and only a part that changed gets a revision.
  async function saveAll() {
    for (const part of all) {
      const [error] = errorsOnSubmit(part.session, now());
      if (error)
        return part === parts.staging
          ? dispatch(noticeShown(error.message))
          : toast.failure(common.checkFields);
    }
    for (const { isDirty, save } of all) {
      if (isDirty()) await save();
      if (isDirty()) return;
    }
    return navigate(paths.audit(subject.id));
  }

  return (
    <HeadingLevelContext value={3}>
      <Banner>
        <WhichCase subject={subject} />
      </Banner>
      {REFERRAL_PART_NAMES.map((part) => (
        <Card key={part} title={titleOfSection(forms, part)}>
          {parts[part].note}
          {part === 'information' && (
            <p className="muted">{t(subject.source === 'sender' ? hospitalLocked : hospitalDecides)}</p>
          )}
          <FormView session={parts[part].session} lists={lists} onSubmit={saveAll} />
          {parts[part].dialog}
        </Card>
      ))}
      <div className="form-footer">
        <div className="form-actions">
          <Button text={t(common.back)} onClick={() => navigate(paths.audit(subject.id))} />
          <BusyButton
            intent="primary"
            className="save-button"
            text={t(common.save)}
            busy={all.some(({ saving }) => saving)}
            onClick={saveAll}
          />
        </div>
      </div>
    </HeadingLevelContext>
  );
}

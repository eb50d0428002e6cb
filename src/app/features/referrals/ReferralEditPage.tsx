import { Button } from '@blueprintjs/core';
import { Navigate, useNavigate } from 'react-router-dom';
import { REFERRAL_PART_NAMES, REFERRAL_PARTS, type ReferralPart } from '../../../contract/referral';
import type { Case } from '../../../contract/shapes/cases';
import { isReadOnly } from '../../../contract/transitions';
import { text } from '../../../engine/text';
import { FormView } from '../../../renderer/FormView';
import { useText } from '../../../renderer/language';
import { HeadingLevelContext } from '../../../renderer/templates/Section';
import { Banner } from '../../components/Banner';
import { Card } from '../../components/Card';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { toast } from '../../components/toasts';
import { useAppDispatch } from '../../hooks';
import { noticeShown } from '../../layout/shellSlice';
import { titles } from '../../layout/titles';
import { paths } from '../../paths';
import { common } from '../../texts';
import { useRouteCase } from '../cases/useRouteCase';
import { WhichCase } from '../cases/WhichCase';
import { useRecordQuery } from '../caseScreen/endpoints';
import { openable, useRecordEditing, type RecordOpening } from '../caseScreen/useRecordEditing';
import { WithDrafts } from '../drafts/WithDrafts';
import { useSaving } from '../forms/useSaving';
import { errorsOnSubmit } from '../forms/useSession';
import { useSite } from '../site/useSite';
import { lockHospital } from './lockHospital';
import { useReferralForms, type ReferralForms } from './referralForms';
import { titleOfSection } from './sections';
import { useReferralLists } from './useReferralLists';

const title = text('編輯轉診資料', 'Edit a referral');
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

function Editor({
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
          <Button
            intent="primary"
            className="save-button"
            text={t(common.save)}
            loading={all.some(({ saving }) => saving)}
            onClick={saveAll}
          />
        </div>
      </div>
    </HeadingLevelContext>
  );
}

function WithRecords({ subject, forms }: { subject: Case; forms: ReferralForms }) {
  const address = (part: ReferralPart) => ({
    params: { form: REFERRAL_PARTS[part].form },
    query: { case_management_id: subject.id },
  });
  const queries = [
    useRecordQuery(address('information')),
    useRecordQuery(address('history')),
    useRecordQuery(address('staging')),
  ];
  const [information, history, staging] = queries.map(({ currentData }) => currentData?.data);
  const query = {
    currentData: information &&
      history &&
      staging && {
        information: openable(forms.information, information),
        history: openable(forms.history, history),
        staging: openable(forms.staging, staging),
      },
    error: queries.find(({ error }) => error)?.error,
    isFetching: queries.some(({ isFetching }) => isFetching),
    refetch: () => queries.forEach(({ refetch }) => refetch()),
  };
  return (
    <Loaded query={query}>
      {(stored) => (
        <WithDrafts records={stored}>
          {(records) => <Editor subject={subject} forms={forms} records={records} />}
        </WithDrafts>
      )}
    </Loaded>
  );
}

export function ReferralEditPage() {
  const forms = useReferralForms();
  return (
    <Page title={title} within={titles.caseManagement} className="referral-editor">
      <Loaded query={useRouteCase()}>
        {(subject) =>
          isReadOnly(subject.status) || !subject.referral_information ? (
            <Navigate to={paths.audit(subject.id)} replace />
          ) : (
            <Loaded query={forms}>
              {(loaded) => (
                <WithRecords
                  key={subject.id}
                  subject={subject}
                  forms={subject.source === 'sender' ? lockHospital(loaded) : loaded}
                />
              )}
            </Loaded>
          )
        }
      </Loaded>
    </Page>
  );
}

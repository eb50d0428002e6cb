import { AnchorButton, ProgressBar } from '@blueprintjs/core';
import { UploadIcon } from '@blueprintjs/icons';
import { useRef, type ChangeEvent } from 'react';
import { toMinute } from '../../../clinical/time';
import { CONSENT_MEGABYTES } from '../../../contract/consent';
import type { Case } from '../../../contract/shapes/cases';
import { useText } from '../../../renderer/language';
import { Card } from '../../components/Card';
import { Facts } from '../../components/Facts';
import { FailureNote } from '../../components/FailureNote';
import { useMayEdit } from '../caseScreen/useMayEdit';
import { ConsentFile } from './ConsentFile';
import { texts } from './texts';
import { useUpload } from './useUpload';

export function ConsentBlock({ subject }: { subject: Case }) {
  const t = useText();
  const picker = useRef<HTMLInputElement>(null);
  const { upload, progress, failure } = useUpload(subject.id);
  const { consent } = subject;

  async function uploadChosen({ target }: ChangeEvent<HTMLInputElement>) {
    if (target.files?.[0]) await upload(target.files[0]);
    // So that choosing the same file again is a change.
    target.value = '';
  }

  const control = useMayEdit(subject) && (
    <div className="button-row consent-upload">
      <span className="muted">{t(texts.limit(CONSENT_MEGABYTES))}</span>
      <input ref={picker} type="file" accept="application/pdf,.pdf" hidden onChange={uploadChosen} />
      {/* An AnchorButton keeps the focus when it is disabled. */}
      <AnchorButton
        intent={consent ? 'none' : 'primary'}
        icon={<UploadIcon />}
        text={t(consent ? texts.replace : texts.upload)}
        disabled={progress !== undefined}
        onClick={() => picker.current?.click()}
      />
    </div>
  );
  return (
    <Card title={texts.title} actions={control}>
      {progress !== undefined && (
        <ProgressBar intent="primary" value={progress} stripes={false} aria-label={t(texts.uploading)} />
      )}
      <FailureNote words={failure} />
      {consent ? (
        <>
          <Facts
            facts={[
              [texts.file, consent.file_name],
              [texts.uploadedAt, toMinute(consent.uploaded_at)],
              [texts.uploadedBy, consent.uploaded_by],
            ]}
          />
          <ConsentFile key={consent.version} consent={consent} />
        </>
      ) : (
        <p className="empty">{t(texts.none)}</p>
      )}
    </Card>
  );
}

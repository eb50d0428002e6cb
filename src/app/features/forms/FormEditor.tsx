import { useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { FormSession } from '../../../engine/session/session';
import { text, type Text } from '../../../engine/text';
import { useAnswer, useSummary } from '../../../renderer/contexts';
import { keepFocusWithin } from '../../../renderer/focus';
import { FormView } from '../../../renderer/FormView';
import { useText } from '../../../renderer/language';
import { SectionIndex } from '../../../renderer/SectionIndex';
import { FailureNote } from '../../components/FailureNote';
import { toast } from '../../components/toasts';
import { common } from '../../texts';
import { SaveBar } from './SaveBar';
import { useUnsavedWork } from './unsavedWork';
import { useSaveShortcut } from './useSaveShortcut';
import { useSaving, type SavingOptions } from './useSaving';

const texts = {
  chooseFirst: ({ zh, en }: Text) => text(`選擇「${zh}」後才能儲存`, `Answer "${en}" first, then save`),
  lockedOut: text(
    '這份紀錄已變為唯讀，下方有您尚未儲存的修改。離開前請先抄下，或在重新開案後儲存。',
    'This record has become read-only, and below are changes of yours that are NOT saved. Copy them before leaving, or save once the case is open again.',
  ),
};

/** The field that a form wants answered before it is saved, while it is still unanswered. */
function useAwaitedField(session: FormSession) {
  const { saveNeeds = '' } = session.form.root.ui;
  const isAnswered = useAnswer(session, saveNeeds) !== undefined;
  return isAnswered ? undefined : session.evaluation.plan.fields.get(saveNeeds);
}

interface FormEditorProps extends Pick<SavingOptions, 'send' | 'revision' | 'base' | 'onRebase'> {
  session: FormSession;
  readOnly?: boolean;
  lastSaved?: Text;
  success?: Text;
  failure?: Text;
  /** Shown above the form. */
  children?: ReactNode;
}

/** A form as a page: a save bar that stays in view, Ctrl+S, a section index, and a question before leaving. */
export function FormEditor({
  session,
  readOnly = false,
  lastSaved,
  success = common.saved,
  children,
  ...options
}: FormEditorProps) {
  const t = useText();
  const here = useLocation();
  const { dirty } = useSummary(session);
  const body = useRef<HTMLDivElement>(null);
  const { save, saving, dialog } = useSaving(session, {
    ...options,
    onSaved: () => toast.success(success),
    onFailed: (words) => toast.failure(words ?? common.checkFields),
  });
  useUnsavedWork(
    (next) => session.summary().dirty && (next?.pathname !== here.pathname || next.search !== here.search),
  );
  const awaited = useAwaitedField(session);
  const saveIfOffered = readOnly || awaited ? undefined : save;
  useSaveShortcut(saveIfOffered);

  return (
    <div className="editor">
      <SectionIndex of={body} />
      <div ref={body} className="editor-form" onClick={keepFocusWithin}>
        <FailureNote words={readOnly && dirty ? texts.lockedOut : undefined} />
        {children}
        <FormView session={session} readOnly={readOnly} onSubmit={saveIfOffered}>
          {readOnly ? undefined : awaited ? (
            <span className="save-state">{t(texts.chooseFirst(awaited.title))}</span>
          ) : (
            <SaveBar session={session} lastSaved={lastSaved} saving={saving} />
          )}
        </FormView>
      </div>
      {dialog}
    </div>
  );
}

import { Button } from '@blueprintjs/core';
import { CrossIcon, UndoIcon } from '@blueprintjs/icons';
import type { MouseEvent } from 'react';
import type { FormSession } from '../engine/session/session';
import { useSummary } from './contexts';
import { describePath } from './describe';
import { focusFirst } from './focus';
import { useLanguage, useText } from './language';
import { texts } from './texts';

/** Says which answers the last edit cleared, and offers them back. */
export function ClearingNotice({ session }: { session: FormSession }) {
  const t = useText();
  const language = useLanguage();
  const { clearing } = useSummary(session);
  const titles = new Set(
    clearing?.cleared.map((path) => describePath(session.evaluation.plan, path, language)),
  );

  function undo(event: MouseEvent) {
    const form = event.currentTarget.closest('.form');
    session.undo();
    // The button is about to go.
    requestAnimationFrame(() => form && focusFirst(form, `[data-path="${clearing?.cleared[0]}"]`));
  }

  return (
    <div role="status">
      {clearing && (
        <div className="form-clearing">
          <span>
            {t(texts.cleared)}
            {[...titles].join(t(texts.listSeparator))}
          </span>
          <Button
            icon={<UndoIcon />}
            text={t(texts.undo)}
            title="Ctrl+Z"
            aria-keyshortcuts="Control+Z"
            onClick={undo}
          />
          <Button
            variant="minimal"
            icon={<CrossIcon />}
            aria-label={t(texts.dismiss)}
            onClick={() => session.forgetClearings()}
          />
        </div>
      )}
    </div>
  );
}

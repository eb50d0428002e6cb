import { HistoryIcon } from '@blueprintjs/icons';
import { useText } from '../../../renderer/language';
import { Note } from '../../components/Note';
import { PostedNotes } from '../wizard/PostedNotes';
import { ContinueLink } from './ContinueLink';
import { DiscardButton } from './DiscardButton';
import { discard } from './drafts';
import { texts } from './texts';
import { useOutbox, useUnopenedDrafts } from './useShelves';
import { useTimeOf } from './useTimeOf';

/** Leads a user back to what they left unfinished, as after a crash or a sign-in that had lapsed. */
export function DraftNotes() {
  const t = useText();
  const timeOf = useTimeOf();
  const sent = useOutbox().flatMap(({ id, state }) => (state === 'withdrawn' ? [] : [id]));
  const unopened = useUnopenedDrafts().filter(({ id }) => !sent.includes(id));
  return (
    <>
      <PostedNotes />
      {unopened.map((draft) => (
        <Note
          key={draft.id}
          intent="warning"
          icon={<HistoryIcon />}
          className="left-behind"
          says={t(texts.unopened(draft.title, timeOf(draft.keptAt)))}
        >
          <ContinueLink draft={draft} />
          <DiscardButton onDiscard={() => discard(draft.id)} />
        </Note>
      ))}
    </>
  );
}

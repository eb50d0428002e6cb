import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { guestKeyAfter } from '../../../contract/guestKey';
import { text } from '../../../engine/text';
import { useText } from '../../../renderer/language';
import { drafts, formsOfDrafts, discard, type Draft } from '../../shared/drafts/drafts';
import { isOpenHere } from '../../shared/drafts/openDrafts';
import { outbox, setDeliveryState } from '../../shared/drafts/outbox';
import type { DraftState } from '../../shared/drafts/useDraftLookup';
import { paths } from '../../shared/paths';
import { abandonUnsavedWork } from '../../shared/state/unsavedWork';
import { withdraw } from './deliver';
import { ABOUT_A_REFERRAL } from './openReferral';

const label = text('帶著已填內容，改用緊急轉診（免登入）', 'Go on as a guest, with what I typed');

/** For a sender who cannot sign in again. Without a referral on the screen, it shows its children. */
export function GoOnAsGuest({ children }: { children: ReactNode }) {
  const t = useText();
  const navigate = useNavigate();
  const { state, search } = useLocation() as { state: DraftState | null; search: string };
  const draft = drafts.get(state?.draft ?? '');
  if (draft?.about !== ABOUT_A_REFERRAL || draft.owner === 'guest' || !isOpenHere(draft.id)) return children;
  const id = guestKeyAfter(draft.owner, draft.id);

  function goOn(typed: Draft) {
    const [address, forms] = [paths.emergency + search, formsOfDrafts.get(typed.id)];
    drafts.put(id, { ...typed, id, owner: 'guest', address });
    if (forms) formsOfDrafts.put(id, forms);
    // The sender's copy must not also go out when they next sign in.
    withdraw(typed.id);
    const sent = outbox.get(typed.id);
    if (sent?.mayHaveArrived) {
      const asGuest = { ...sent, id, owner: 'guest', referrer: 'guest', tried: undefined } as const;
      setDeliveryState(asGuest, { state: sent.state === 'alreadyReceived' ? sent.state : 'withdrawn' }, true);
    }
    discard(typed.id);
    abandonUnsavedWork();
    void navigate(address, { state: { draft: id, resumes: true } satisfies DraftState });
  }
  return <Button intent="danger" fill text={t(label)} onClick={() => goOn(draft)} />;
}

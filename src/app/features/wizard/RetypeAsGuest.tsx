import { Button } from '@blueprintjs/core';
import { useNavigate } from 'react-router-dom';
import { guestKeyAfter } from '../../../contract/guestKey';
import { text } from '../../../engine/text';
import { useText } from '../../../renderer/language';
import type { OutboxLabel } from '../../shared/drafts/outbox';
import type { DraftState } from '../../shared/drafts/useDraftLookup';
import { useTimeOf } from '../../shared/drafts/useTimeOf';
import { paths } from '../../shared/paths';
import { idsToRetype } from './openReferral';

const label = (at: string) =>
  text(`同一位寶寶：免登入重填 ${at} 的轉診`, `Same baby: retype the referral of ${at} as a guest`);

/** For a sender's waiting referral that is not on the screen, as after a reload. Only one of the two makes a case. */
export function RetypeAsGuest({ sent: { id, owner, keptAt, examination } }: { sent: OutboxLabel }) {
  const t = useText();
  const navigate = useNavigate();
  const at = useTimeOf()(keptAt);
  if (owner === 'guest' || examination) return null;
  const draft = guestKeyAfter(owner, id);

  function retype() {
    idsToRetype.add(draft);
    void navigate(`${paths.emergency}?step=1`, { state: { draft, resumes: true } satisfies DraftState });
  }
  return <Button intent="danger" fill text={t(label(at))} onClick={retype} />;
}

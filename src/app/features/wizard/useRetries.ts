import { useEffect } from 'react';
import { useLanguage } from '../../../renderer/language';
import { useAppDispatch } from '../../hooks';
import type { Posted } from '../drafts/outbox';
import { tryToDeliver } from './deliver';

const EVERY_MS = 5_000;
const ONCE_PUT_OFF_MS = 30_000;

/** Keeps trying while the referral waits, and at once when the signal or the user comes back. */
export function useRetries(posted: Posted | undefined) {
  const dispatch = useAppDispatch();
  const waiting = posted?.state === 'waiting' ? posted : undefined;
  const id = waiting?.id;
  const pause = waiting?.putOff ? ONCE_PUT_OFF_MS : EVERY_MS;

  // The server's reason for putting it off comes in the language of the try.
  const language = useLanguage();
  useEffect(() => {
    if (id) void dispatch(tryToDeliver(id));
  }, [id, language, dispatch]);
  useEffect(() => {
    if (!id) return;
    const retry = () => void dispatch(tryToDeliver(id));
    const timer = setInterval(retry, pause);
    const listening = new AbortController();
    for (const event of ['online', 'visibilitychange']) addEventListener(event, retry, listening);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [id, pause, dispatch]);
}

// A sender who cannot sign in again may go on as a guest. The guest's Idempotency-Key then names the sender's,
// so that a referral which did arrive is not taken a second time.

/** Only the application's long random keys fit, so nobody can ask about a key by guessing it. */
const AFTER_SENDER = /^after-(\d{1,9})-([\d-]{24,43})$/;

export const guestKeyAfter = (owner: number, key: string) => `after-${owner}-${key}`;

export function senderKeyIn(guestKey: string) {
  const [, owner, key] = AFTER_SENDER.exec(guestKey) ?? [];
  return key === undefined ? undefined : { owner: Number(owner), key };
}

import { REFERRAL_PART_NAMES } from '../../../contract/referral';
import { newIdempotencyKey } from '../../shared/backend/endpoint';
import type { Owner } from '../../shared/drafts/draftKey';
import { formsOfDrafts, type Draft } from '../../shared/drafts/drafts';
import { outbox } from '../../shared/drafts/outbox';
import { formFrom } from '../../shared/forms/publishedForms';
import type { ReferralForms } from '../../shared/referrals/referralForms';

export interface OpenedReferral {
  /** The draft's id. It is also the idempotency key, so sending twice makes one case. */
  id: string;
  forms: ReferralForms;
  restored?: Draft;
}

export const ABOUT_A_REFERRAL = 'referral';

/** Ids under which a referral is about to be typed again. Each opens once, since Back may be for another baby. */
export const idsToRetype = new Set<string>();

/** Only the draft that was asked for comes back: a new visit may be about another baby. */
export async function openReferral(
  current: ReferralForms,
  owner: Owner,
  free: Draft[],
  wanted = '',
): Promise<OpenedReferral> {
  const isRetyped = idsToRetype.delete(wanted);
  const restored = free.find(({ id, about }) => id === wanted && about === ABOUT_A_REFERRAL);
  if (!restored) {
    const entry = outbox.get(wanted);
    const hasJustArrived = entry?.owner === owner && entry.state === 'delivered';
    return { id: hasJustArrived || isRetyped ? wanted : newIdempotencyKey(), forms: current };
  }
  const kept = await Promise.all(formsOfDrafts.get(wanted)?.map(formFrom) ?? []);
  const forms = { ...current };
  for (const [index, part] of REFERRAL_PART_NAMES.entries()) forms[part] = kept[index] ?? current[part];
  return { id: wanted, forms, restored };
}

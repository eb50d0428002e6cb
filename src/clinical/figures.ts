import type { ReferralAnswers } from './advice';
import { thresholds } from './thresholds';

/** Text that is still being typed is no number. */
export const numberOf = (value: unknown) => (typeof value === 'number' ? value : undefined);

const credible = (value: unknown, holds: (value: number) => boolean) =>
  typeof value === 'number' && holds(value) ? value : undefined;

/** The referral's figures, with each that is probably a slip taken as unknown. */
export const figuresOf = ({ information, history }: ReferralAnswers) => ({
  weeks: numberOf(information.gestation_age),
  grams: credible(information.bbw, (grams) => grams >= thresholds.baby.credibleGrams),
  apgar5: numberOf(information.apgar_score_5),
  apgar10: numberOf(information.apgar_score_10),
  ph: credible(history.ph, (ph) => ph <= thresholds.asphyxia.crediblePh),
  // A large positive value may be a deficit typed without its sign, which is never flipped for the user.
  baseExcess: credible(history.base_excess, (value) => value < -thresholds.asphyxia.looseBaseExcess),
});

// An unanswered figure satisfies no comparison.
export const atMost = (value: number | undefined, limit: number) => value !== undefined && value <= limit;
export const below = (value: number | undefined, limit: number) => value !== undefined && value < limit;
export const above = (value: number | undefined, limit: number) => value !== undefined && value > limit;

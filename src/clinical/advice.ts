import type { PerinatalHistoryAnswers } from '../generated/perinatalHistory';
import type { ReferralInformationAnswers } from '../generated/referralInformation';
import type { StagingAnswers } from '../generated/staging';
import { above, atMost, below } from './figures';
import { STAGING_ITEMS } from './stage';
import { thresholds } from './thresholds';
import { minutesBetween } from './time';

export interface ReferralAnswers {
  information: ReferralInformationAnswers;
  history: PerinatalHistoryAnswers;
  staging: StagingAnswers;
}

export type Obstacle = 'weeks' | 'weight' | 'time';

export type Advice =
  { kind: 'noObviousAsphyxia' } | { kind: 'outsideCriteria'; obstacles: Obstacle[] } | { kind: 'start' };

function apgarsReassure({ apgar_score_1, apgar_score_5, apgar_score_10 }: ReferralInformationAnswers) {
  const reassures = (score: number | undefined) => above(score, thresholds.asphyxia.reassuringApgarAbove);
  return (
    reassures(apgar_score_1) &&
    reassures(apgar_score_5) &&
    (apgar_score_10 === undefined || reassures(apgar_score_10))
  );
}

function hasOtherSigns({ information, history, staging }: ReferralAnswers) {
  const { loosePh, looseBaseExcess } = thresholds.asphyxia;
  return (
    information.seizures === 1 ||
    history.postpartum === 1 ||
    atMost(history.ph, loosePh) ||
    // A large positive value may be a deficit typed without its sign.
    (history.base_excess !== undefined && Math.abs(history.base_excess) >= -looseBaseExcess) ||
    Boolean(history.event?.length) ||
    STAGING_ITEMS.some((item) => Boolean(staging[item]))
  );
}

/** Advice only: it never blocks a referral. Good Apgar scores reassure only while nothing speaks against them. */
export function referralAdvice(referral: ReferralAnswers, now: string, timeZone: string): Advice {
  const { information } = referral;
  if (apgarsReassure(information) && !hasOtherSigns(referral)) return { kind: 'noObviousAsphyxia' };

  const { minWeeks, minGrams, windowMinutes } = thresholds.baby;
  const obstacles: Obstacle[] = [];
  if (below(information.gestation_age, minWeeks)) obstacles.push('weeks');
  if (below(information.bbw, minGrams)) obstacles.push('weight');
  if (information.birth && minutesBetween(information.birth, now, timeZone) >= windowMinutes)
    obstacles.push('time');
  return obstacles.length > 0 ? { kind: 'outsideCriteria', obstacles } : { kind: 'start' };
}

import { text, type Text } from '../engine/text';
import type { ReferralAnswers } from './advice';
import { atMost, below, figuresOf, numberOf } from './figures';
import { hieStage, type Staging } from './stage';
import { thresholds } from './thresholds';
import { isInWindow } from './window';

export type Result = 'met' | 'discuss' | 'unknown' | 'notMet';

export interface Finding {
  result: Result;
  reasons: Text[];
  /** What has not been given, or cannot be right as it is. */
  missing: Text[];
}

export type Verdict = 'met' | 'phone' | 'examineAgain' | 'incomplete' | 'notMet';

export interface Eligibility {
  verdict: Verdict;
  baby: Finding;
  asphyxia: Finding;
  brain: Finding;
}

type Lines = (Text | false)[];

/** The first result that has a line wins. */
function decide(
  missingLines: Lines,
  steps: [Result, Lines | 'ifMissing'][],
  otherwise: [Result, Lines],
): Finding {
  const given = (lines: Lines) => lines.filter((line) => line !== false);
  const missing = given(missingLines);
  const [result, lines] =
    steps.find(([, found]) => (found === 'ifMissing' ? missing : given(found)).length > 0) ?? otherwise;
  return { result, reasons: lines === 'ifMissing' ? [] : given(lines), missing };
}

function babyOf(referral: ReferralAnswers, ageMinutes: number | undefined): Finding {
  const { minWeeks, minGrams, windowMinutes, lateWindowMinutes } = thresholds.baby;
  const [hours, lateHours] = [windowMinutes / 60, lateWindowMinutes / 60];
  const { weeks, grams } = figuresOf(referral);
  const { oca, bbw } = referral.information;
  const missing = [
    weeks === undefined && text('懷孕週數', 'gestation'),
    grams === undefined &&
      (bbw === undefined
        ? text('出生體重', 'birth weight')
        : text('以公克計的出生體重', 'birth weight in grams')),
    ageMinutes === undefined && text('出生時間', 'birth time'),
    oca === undefined && text('有無先天異常', 'congenital anomaly'),
  ];
  const against = [
    below(weeks, minWeeks) && text(`未滿 ${minWeeks} 週`, `under ${minWeeks} weeks`),
    below(grams, minGrams) && text(`未滿 ${minGrams} g`, `under ${minGrams} g`),
    (ageMinutes ?? 0) > lateWindowMinutes &&
      text(`出生超過 ${lateHours} 小時`, `over ${lateHours} hours old`),
  ];
  const doubts = [
    !isInWindow(ageMinutes ?? 0) && text(`出生已滿 ${hours} 小時`, `${hours} hours or older`),
    oca === 1 && text('有先天異常', 'a congenital anomaly'),
  ];
  const met = [
    text(
      `${weeks} 週、${grams} g、未滿 ${hours} 小時、無先天異常`,
      `${weeks} weeks, ${grams} g, under ${hours} hours, no anomaly`,
    ),
    weeks === minWeeks &&
      text(
        `${minWeeks} 週時，AAP 建議逐案決定`,
        `at ${minWeeks} weeks the AAP advises deciding case by case`,
      ),
  ];
  return decide(
    missing,
    [
      ['notMet', against],
      ['unknown', 'ifMissing'],
      ['discuss', doubts],
    ],
    ['met', met],
  );
}

function asphyxiaOf(referral: ReferralAnswers): Finding {
  const limits = thresholds.asphyxia;
  const { ph, baseExcess, apgar5, apgar10 } = figuresOf(referral);
  const { postpartum, event, base_excess: typedExcess } = referral.history;
  const gas = (phLimit: number, excessLimit: number) => [
    atMost(ph, phLimit) && text(`pH ${ph} ≤ ${phLimit.toFixed(2)}`),
    atMost(baseExcess, excessLimit) && text(`BE ${baseExcess} ≤ ${excessLimit}`),
  ];
  const missing = [
    ph === undefined && text('pH'),
    baseExcess === undefined &&
      (numberOf(typedExcess) === undefined ? text('BE') : text('BE 的正負號', 'the sign of BE')),
    apgar10 === undefined &&
      (apgar5 === undefined || apgar5 < limits.apgarAt5) &&
      text('10 分鐘 Apgar', '10-minute Apgar'),
    postpartum === undefined && text('有無產後急救', 'resuscitation'),
  ];
  const met = [
    ...gas(limits.ph, limits.baseExcess),
    atMost(apgar10, limits.apgarAt10) && text(`10 分鐘 Apgar ${apgar10}`, `10-minute Apgar ${apgar10}`),
    postpartum === 1 && text('輔助呼吸達 10 分鐘', 'ventilation for 10 minutes'),
    Boolean(event?.length) && text('急性周產期事件', 'an acute perinatal event'),
  ];
  const none = text('血液氣體、Apgar 與病史都未達標準', 'neither gas, Apgar nor history meets a criterion');
  return decide(
    missing,
    [
      ['met', met],
      ['discuss', gas(limits.loosePh, limits.looseBaseExcess)],
      ['unknown', 'ifMissing'],
    ],
    ['notMet', [none]],
  );
}

function brainOf(
  { information: { seizures }, staging }: ReferralAnswers,
  judged: Staging | undefined,
): Finding {
  const found = judged ?? hieStage(staging, seizures === 1);
  const stage = text(
    `Stage ${found?.stage}${judged ? '（醫師判定）' : ''}`,
    `stage ${found?.stage}${judged ? " (clinician's)" : ''}`,
  );
  const missing = [
    !found && text('九項神經學評估', 'the nine examination items'),
    seizures === undefined && text('有無抽搐', 'seizures'),
  ];
  return decide(
    missing,
    [
      ['met', [seizures === 1 && text('有抽搐', 'seizures'), (found?.stage ?? 0) >= 2 && stage]],
      ['discuss', [found?.borderline === true && text('Stage 1，但接近中度', 'stage 1, but borderline')]],
      ['unknown', 'ifMissing'],
    ],
    ['notMet', [stage, text('無抽搐', 'no seizures')]],
  );
}

export function verdictOf([baby, asphyxia, brain]: Result[], ageMinutes: number | undefined): Verdict {
  if (baby === 'notMet') return 'notMet';
  if (baby === 'met' && asphyxia === 'met' && brain === 'met') return 'met';
  if (brain === 'met' || brain === 'discuss') return 'phone';
  if (asphyxia === 'notMet') return 'notMet';
  if (brain !== 'notMet' || ageMinutes === undefined) return 'incomplete';
  return isInWindow(ageMinutes) ? 'examineAgain' : 'notMet';
}

/** Advice only. `judged` is a clinician's own stage, which stands in for the examination's. */
export function eligibilityOf(
  referral: ReferralAnswers,
  ageMinutes: number | undefined,
  judged?: Staging,
): Eligibility {
  const groups = {
    baby: babyOf(referral, ageMinutes),
    asphyxia: asphyxiaOf(referral),
    brain: brainOf(referral, judged),
  };
  return {
    ...groups,
    verdict: verdictOf(
      Object.values(groups).map(({ result }) => result),
      ageMinutes,
    ),
  };
}

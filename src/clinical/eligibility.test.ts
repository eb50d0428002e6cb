import fc from 'fast-check';
import { expect, test } from 'vitest';
import { criteriaOf } from './criteria';
import { eligibilityOf, verdictOf } from './eligibility';
import { STAGING_ITEMS } from './stage';
import { minutesOld } from './window';

const exam = (codes) =>
  Object.fromEntries([...codes].map((code, index) => [STAGING_ITEMS[index], Number(code)]));

/** A well baby of whom everything is known, but for the changes. */
function referralWith({ ph = 7.3, base_excess = -3, postpartum = 0, event, codes = '000000000', ...more }) {
  const known = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
  return {
    information: known({ gestation_age: 39, bbw: 3000, oca: 0, seizures: 0, apgar_score_5: 8, ...more }),
    history: known({ ph, base_excess, postpartum, event }),
    staging: exam(codes),
  };
}
const judge = ({ age = 60, ...changes }) => eligibilityOf(referralWith(changes), age ?? undefined);

test.each([
  [{ gestation_age: 34 }, 'notMet'],
  [{ gestation_age: 35 }, 'met'],
  [{ bbw: 1799 }, 'notMet'],
  [{ bbw: 1800 }, 'met'],
  [{ bbw: 300 }, 'notMet'],
  [{ bbw: 3.2 }, 'unknown'],
  [{ bbw: '3,2' }, 'unknown'],
  [{ age: 359 }, 'met'],
  [{ age: 360 }, 'discuss'],
  [{ age: 1440 }, 'discuss'],
  [{ age: 1441 }, 'notMet'],
  [{ age: null }, 'unknown'],
  [{ oca: 1 }, 'discuss'],
  [{ oca: null, age: 400 }, 'unknown'],
  [{ gestation_age: null }, 'unknown'],
  [{ gestation_age: null, bbw: 1000 }, 'notMet'],
])('the baby, with %j, is %s', (changes, result) => expect(judge(changes).baby.result).toBe(result));

test.each([
  [{ ph: 7 }, 'met'],
  [{ ph: 7.01 }, 'discuss'],
  [{ ph: 7.15 }, 'discuss'],
  [{ ph: 7.16 }, 'notMet'],
  [{ ph: 7.8 }, 'notMet'],
  [{ ph: 7.81 }, 'unknown'],
  [{ ph: null }, 'unknown'],
  [{ base_excess: -12 }, 'met'],
  [{ base_excess: -11.9 }, 'discuss'],
  [{ base_excess: -10 }, 'discuss'],
  [{ base_excess: -9.9 }, 'notMet'],
  [{ base_excess: 9.9 }, 'notMet'],
  [{ base_excess: 10 }, 'unknown'],
  [{ base_excess: null }, 'unknown'],
  [{ apgar_score_10: 0 }, 'met'],
  [{ apgar_score_10: 5 }, 'met'],
  [{ apgar_score_10: 6, apgar_score_5: 2 }, 'notMet'],
  [{ apgar_score_5: 6 }, 'unknown'],
  [{ apgar_score_5: 7 }, 'notMet'],
  [{ postpartum: 1, ph: null }, 'met'],
  [{ postpartum: null }, 'unknown'],
  [{ event: [0] }, 'met'],
])('asphyxia, with %j, is %s', (changes, result) => expect(judge(changes).asphyxia.result).toBe(result));

test.each([
  [{ codes: '220000001' }, 'met'],
  [{ codes: '', seizures: 1 }, 'met'],
  [{ codes: '330000000', seizures: null }, 'discuss'],
  [{ codes: '100000000' }, 'notMet'],
  [{ codes: '22000000' }, 'unknown'],
  [{ seizures: null }, 'unknown'],
])('the brain, with %j, is %s', (changes, result) => expect(judge(changes).brain.result).toBe(result));

test.each([
  ['notMet met met', 60, 'notMet'],
  ['met met met', 60, 'met'],
  ['discuss met met', 400, 'phone'],
  ['met notMet discuss', 60, 'phone'],
  ['met notMet unknown', 60, 'notMet'],
  ['met met notMet', 359, 'examineAgain'],
  ['discuss met notMet', 360, 'notMet'],
  ['unknown met notMet', undefined, 'incomplete'],
  ['met met unknown', 60, 'incomplete'],
])('%s at %s minutes gives %s', (results, age, verdict) =>
  expect(verdictOf(results.split(' '), age)).toBe(verdict),
);

test('each part gives its reasons and what is missing', () => {
  const { baby, asphyxia, brain } = judge({ gestation_age: 35, ph: 6.9, base_excess: 15, codes: '' });
  expect(baby.reasons.at(-1).en).toContain('case by case');
  expect(
    [asphyxia.reasons, asphyxia.missing, brain.missing].map((lines) => lines.map(({ en }) => en)),
  ).toEqual([['pH 6.9 ≤ 7.00'], ['the sign of BE'], ['the nine examination items']]);
});

test('leaving answers out never turns a group to "not met"', () => {
  const answers = {
    gestation_age: fc.integer({ min: 33, max: 41 }),
    bbw: fc.integer({ min: 1700, max: 3000 }),
    ph: fc.constantFrom(6.9, 7.1, 7.3),
    base_excess: fc.integer({ min: -15, max: 12 }),
    postpartum: fc.constantFrom(0, 1),
    seizures: fc.constantFrom(0, 1),
    age: fc.integer({ min: 0, max: 1600 }),
  };
  fc.assert(
    fc.property(fc.record(answers), fc.subarray(Object.keys(answers)), (given, dropped) => {
      const [whole, partial] = [
        judge(given),
        judge({ ...given, ...Object.fromEntries(dropped.map((key) => [key, null])) }),
      ];
      for (const group of ['baby', 'asphyxia', 'brain'])
        expect(partial[group].result === 'notMet' && whole[group].result !== 'notMet').toBe(false);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('a criterion that the referral leaves open is neither ticked nor denied', () => {
  const criteria = (changes, age) => Object.fromEntries(criteriaOf(referralWith(changes), age));
  expect(criteria({ ph: 7.1, bbw: null, apgar_score_5: 4, codes: '' }, undefined)).toEqual({
    weeks: 1,
    no_anomaly: 1,
  });
  expect(criteria({ codes: '000002001' }, 360)).toMatchObject({
    in_window: 0,
    blood_gas: 0,
    apgar_or_ventilation: 0,
    primitive_reflex: 2,
    autonomic_system: 2,
  });
});

test('an age needs two whole times in order', () => {
  const at = (birth) => minutesOld(birth, '2026-01-02 09:00:00', 'Asia/Taipei');
  expect(['2026-01-02 03:00:00', '2026-01-02', '2026-01-02 09:01:00', '明天'].map(at)).toEqual([
    360,
    undefined,
    undefined,
    undefined,
  ]);
});

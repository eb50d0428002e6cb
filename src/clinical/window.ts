import { thresholds } from './thresholds';
import { minutesBetween } from './time';

const MOMENT = /^\d{4}-\d\d-\d\d \d\d:\d\d(:\d\d)?$/;

/** Undefined unless both are times and the birth came first, since anything else is a slip. */
export function minutesOld(birth: unknown, at: unknown, timeZone: string): number | undefined {
  if (typeof birth !== 'string' || typeof at !== 'string' || !MOMENT.test(birth) || !MOMENT.test(at))
    return undefined;
  const minutes = minutesBetween(birth, at, timeZone);
  return minutes >= 0 ? minutes : undefined;
}

export const isInWindow = (ageMinutes: number) => ageMinutes < thresholds.baby.windowMinutes;

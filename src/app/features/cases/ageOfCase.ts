import { ageLabel } from '../../../clinical/time';
import { minutesOld } from '../../../clinical/window';

const COUNTED_IN_HOURS = 72;

/** By the calendar, a baby born before midnight would be a day old just after it. So the first days go by the clock. */
export function ageOfCase(birth: string, now: string, timeZone: string): string {
  const minutes = minutesOld(birth, now, timeZone);
  if (minutes === undefined || minutes >= COUNTED_IN_HOURS * 60) return ageLabel(birth, now);
  const hours = Math.floor(minutes / 60);
  return `${Math.floor(hours / 24)}d ${hours % 24}h`;
}

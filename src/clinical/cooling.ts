import type { CoolingAnswers } from '../generated/cooling';
import { thresholds } from './thresholds';
import { addHours, minutesBetween } from './time';

export const COOLING_FORM = 'cooling';

/** A start is known once it has both its date and its time. */
export const coolingStartOf = (date: string | null | undefined, time: string | null | undefined) =>
  date && time ? `${date} ${time}:00` : undefined;

/** The start, unless it is before the birth or still to come, which is a slip that no clock or verdict may rest on. */
export function credibleStart(start: string | undefined, birth: string, now: string) {
  return start !== undefined && start >= birth && start <= now ? start : undefined;
}

/** Whether anything after the start is recorded. */
export const hasCourse = ({ target_reached, temperatures, rewarming_start, rewarming_end }: CoolingAnswers) =>
  (target_reached ?? temperatures ?? rewarming_start ?? rewarming_end) !== undefined;

export const rewarmingDue = (start: string, timeZone: string) =>
  addHours(start, thresholds.cooling.hours, timeZone);

export type CoolingPhase =
  | { phase: 'unknown' }
  | { phase: 'cooling'; hour: number; due: string; isDue: boolean }
  | { phase: 'rewarming' | 'rewarmed'; since: string };

/** The first hour of cooling is hour 1. A time that has not come yet counts for nothing. */
export function coolingPhase(
  answers: CoolingAnswers,
  birth: string,
  now: string,
  timeZone: string,
): CoolingPhase {
  const { rewarming_start: began, rewarming_end: ended } = answers;
  if (ended !== undefined && ended <= now) return { phase: 'rewarmed', since: ended };
  if (began !== undefined && began <= now) return { phase: 'rewarming', since: began };
  const start = credibleStart(coolingStartOf(answers.start_date, answers.start_time), birth, now);
  if (start === undefined) return { phase: 'unknown' };
  const due = rewarmingDue(start, timeZone);
  return {
    phase: 'cooling',
    hour: Math.floor(minutesBetween(start, now, timeZone) / 60) + 1,
    due,
    isDue: due <= now,
  };
}

export type ReadingFlag = 'tooCold' | 'fever' | 'offTarget' | 'fastRewarming';

export interface Reading {
  at: string;
  temperature: number;
  flags: ReadingFlag[];
}

function isOffTarget({ at, temperature }: Omit<Reading, 'flags'>, answers: CoolingAnswers) {
  const { low, high } = thresholds.cooling;
  const start = coolingStartOf(answers.start_date, answers.start_time);
  const end = answers.rewarming_start ?? answers.rewarming_end;
  if ((start !== undefined && at < start) || (end !== undefined && at > end)) return false;
  const isOnTheWayDown = answers.target_reached !== undefined && at < answers.target_reached;
  return temperature < low || (temperature > high && !isOnTheWayDown);
}

/** The log in the order of time. A row without both its time and its temperature is no reading. */
export function readingsOf(answers: CoolingAnswers, timeZone: string): Reading[] {
  const { tooCold, fever, rewarmingPerHour } = thresholds.cooling;
  const { rewarming_start: began, rewarming_end: ended } = answers;
  const readings = Object.values(answers.temperatures ?? {})
    .flatMap((row) =>
      row?.time !== undefined && row.temperature !== undefined
        ? { at: row.time, temperature: row.temperature }
        : [],
    )
    .toSorted((a, b) => a.at.localeCompare(b.at));

  return readings.map((reading, index) => {
    const { at, temperature } = reading;
    const previous = readings[index - 1];
    function isFast() {
      if (!previous || began === undefined || at <= began || (ended !== undefined && previous.at >= ended))
        return false;
      const minutes = minutesBetween(previous.at < began ? began : previous.at, at, timeZone);
      // In hundredths of a degree, so that binary noise cannot tip a rate that is just at the limit.
      return Math.round((temperature - previous.temperature) * 100) * 60 > rewarmingPerHour * 100 * minutes;
    }
    const raised: Record<ReadingFlag, boolean> = {
      tooCold: temperature < tooCold,
      fever: temperature >= fever,
      offTarget: isOffTarget(reading, answers),
      fastRewarming: isFast(),
    };
    return { ...reading, flags: (Object.keys(raised) as ReadingFlag[]).filter((flag) => raised[flag]) };
  });
}

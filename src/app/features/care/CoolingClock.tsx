import { Tag } from '@blueprintjs/core';
import { coolingPhase } from '../../../clinical/cooling';
import { deathOf } from '../../../clinical/outcome';
import { thresholds } from '../../../clinical/thresholds';
import { toMinute } from '../../../clinical/time';
import type { Case } from '../../../contract/shapes/cases';
import { statuses } from '../../../contract/transitions';
import { text } from '../../../engine/text';
import { useText } from '../../../renderer/language';
import { common } from '../../texts';
import { useNow, useSite } from '../site/useSite';
import { useStay } from './course';

const texts = {
  unknown: text('開始時間未填或有誤', 'Start missing or mistaken'),
  cooling: (hour: number, due: string) =>
    text(`降溫第 ${hour} 小時，${due} 回溫`, `Hour ${hour} of ${thresholds.cooling.hours}. Rewarm at ${due}`),
  due: (due: string) =>
    text(`應於 ${due} 回溫，尚無紀錄`, `Rewarming was due at ${due}, and is not recorded`),
  rewarming: (since: string) => text(`${since} 開始回溫`, `Rewarming since ${since}`),
  rewarmed: (since: string) => text(`${since} 回溫完成`, `Rewarmed at ${since}`),
};

/** Where a cooled baby's course stands. Once the stay is over, no clock runs. */
export function CoolingClock({ subject }: { subject: Case }) {
  const t = useText();
  const now = useNow();
  const { timeZone } = useSite();
  const { stay, isError } = useStay(subject);
  if (!stay) return isError && <span className="muted">{t(common.loadFailed)}</span>;

  const { cooling, outcome } = stay;
  const state = coolingPhase(cooling, subject.birth, now, timeZone);
  const isOver = outcome.kind !== undefined || deathOf(outcome) || subject.status !== statuses.inTreatment;
  if (isOver && state.phase !== 'rewarmed') return null;

  const words =
    state.phase === 'unknown'
      ? texts.unknown
      : state.phase !== 'cooling'
        ? texts[state.phase](toMinute(state.since))
        : state.isDue
          ? texts.due(toMinute(state.due))
          : texts.cooling(state.hour, toMinute(state.due).slice(5));
  const intent = state.phase === 'cooling' ? (state.isDue ? 'danger' : 'primary') : 'none';
  return (
    <Tag minimal multiline className="tag" intent={intent}>
      {t(words)}
    </Tag>
  );
}

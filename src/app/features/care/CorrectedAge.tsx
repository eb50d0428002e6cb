import { correctedBirth } from '../../../clinical/development';
import { ageLabel } from '../../../clinical/time';
import { text } from '../../../engine/text';
import { useText } from '../../../renderer/language';
import { useNow } from '../site/useSite';

const corrected = (age: string) => text(`（矯正 ${age}）`, ` (corrected ${age})`);

/** To follow the chronological age. Nothing, unless the child is known to have been born preterm. */
export function CorrectedAge({ birth, weeks }: { birth: string; weeks: number | null | undefined }) {
  const t = useText();
  const now = useNow();
  const from = correctedBirth(birth, weeks ?? undefined);
  // The months and the days stay on one line.
  return from !== undefined && t(corrected(ageLabel(from, now).replace(' ', '\u00a0')));
}

import { toMinute } from '../../../../clinical/time';
import { REFERRAL_PARTS } from '../../../../contract/referral';
import { isField } from '../../../../engine/definition/model';
import { text } from '../../../../engine/text';
import { flatten } from '../../../../engine/values/values';
import { describeValue } from '../../../../renderer/describe';
import { useLanguage, useText } from '../../../../renderer/language';
import { Card } from '../../../components/Card';
import { Facts } from '../../../components/Facts';
import { referralOf } from '../caseAge';
import type { Course } from '../course';
import { CaseEligibility, eligibilityTitle } from '../Eligibility';
import { FigureTable } from '../FigureTable';
import { Readings, temperatureTitle } from '../overview/Readings';
import { Timeline } from '../overview/Timeline';

const AT_BIRTH = {
  information: ['gestation_age', 'bbw', 'apgar_score_1', 'apgar_score_5', 'apgar_score_10', 'seizures'],
  history: ['ph', 'base_excess'],
};

/** What fits on one page. Each part says when there is more. */
const MOST = { readings: 6, trends: 14, noteLetters: 240 };

const texts = {
  atBirth: text('出生時', 'At birth'),
  course: text('經過', 'Course'),
  latest: text('最近的數值', 'Latest values'),
  headings: [text('項目', 'Item'), text('數值', 'Value'), text('時間', 'When')],
  notes: text('備註', 'Notes'),
  none: text('尚無紀錄', 'Nothing is recorded'),
  part: (shown: number, all: number) =>
    text(`共 ${all} 筆，只列出 ${shown} 筆`, `${shown} of ${all} are shown`),
  continued: text('…（未完，請見個案紀錄）', '… (continued in the case record)'),
};

function Shown({ shown, all }: { shown: number; all: number }) {
  const t = useText();
  return all === 0 ? <p>{t(texts.none)}</p> : all > shown && <p>{t(texts.part(shown, all))}</p>;
}

export function Handover({ course }: { course: Course }) {
  const t = useText();
  const language = useLanguage();
  const { subject, forms, readings, trends } = course;

  const atBirth = (['information', 'history'] as const).flatMap((part) => {
    const form = forms.find((published) => published.form.name === REFERRAL_PARTS[part].form)?.form;
    const values = flatten(referralOf(subject)[part]);
    return AT_BIRTH[part].flatMap((path) => {
      const field = form?.nodes.get(path);
      return field && isField(field)
        ? [[field.title, describeValue(field, values.get(path), language)] as const]
        : [];
    });
  });
  const latest = trends.slice(0, MOST.trends).map(({ title, field, points }) => {
    const point = points.at(-1);
    return [
      t(title),
      describeValue(field, point?.value, language),
      <span className="unbroken">{point && toMinute(t(point.label))}</span>,
    ];
  });
  const earlierFlagged = readings.slice(0, -MOST.readings).filter(({ flags }) => flags.length > 0);
  const shownReadings = [...earlierFlagged.slice(-MOST.readings), ...readings.slice(-MOST.readings)];
  const notes = [subject.clinical_notes, subject.special_notes].flatMap((note) =>
    note ? [[...note.replace(/\s+/g, ' ')]] : [],
  );

  return (
    <div className="handover">
      {subject.referral_information && (
        <Card title={texts.atBirth} className="is-whole">
          <Facts facts={atBirth} />
        </Card>
      )}
      <Card title={eligibilityTitle} className="is-whole">
        <CaseEligibility subject={subject} />
      </Card>
      <Card title={texts.course}>
        <Timeline course={{ ...course, visits: course.visits.slice(-1) }} />
      </Card>
      <Card title={texts.latest}>
        {latest.length > 0 && <FigureTable headings={texts.headings} rows={latest} />}
        <Shown shown={MOST.trends} all={trends.length} />
      </Card>
      <Card title={temperatureTitle} className="is-whole">
        {readings.length > 0 && <Readings readings={shownReadings} />}
        <Shown shown={shownReadings.length} all={readings.length} />
      </Card>
      <Card title={texts.notes} className="is-whole">
        {notes.length === 0 && <p>{t(texts.none)}</p>}
        {notes.map((letters, index) => (
          <p key={index}>
            {letters.slice(0, MOST.noteLetters).join('')}
            {letters.length > MOST.noteLetters && t(texts.continued)}
          </p>
        ))}
      </Card>
    </div>
  );
}

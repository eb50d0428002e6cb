import type { Example } from '../example';
import { limits } from '../limits';
import { isRowKey, isWithin } from '../values/paths';
import { isValue, leavesOf } from '../values/values';
import { within, type Place } from './fault';
import { exampleFindings } from './exampleFindings';
import type { Form, Rows } from './model';
import type { Report } from './report';
import { weigh } from './weight';

const isAnswer = (value: unknown) =>
  isValue(value) && !(Array.isArray(value) && value.length > limits.exampleCodes);

/** Whether an example is fit to be played: its size, its values and its rows' keys. */
export function checkExample(form: Form, example: Example, file: Place, report: Report) {
  const { edits = [] } = example;
  if (edits.length > limits.edits) report.refuse(within(file, 'edits'), exampleFindings.tooManyEdits);

  const entries = edits.map(({ field, value }, index): [string, unknown, Place] => [
    field,
    value ?? '',
    within(file, 'edits', index),
  ]);
  const sets = [
    [example.answers, within(file, 'answers')],
    [example.expected.answers, within(file, 'expected', 'answers')],
  ] as const;
  for (const [answers, place] of sets) {
    let count = 0;
    for (const [path, value] of leavesOf(answers)) {
      if (++count > limits.exampleAnswers) report.refuse(place, exampleFindings.tooManyAnswers);
      entries.push([path, value, within(place, ...path.split('.'))]);
    }
  }
  report.count('exampleWork', entries.length * form.tables.length, file);

  const rows = new Map<Rows, Set<string>>();
  for (const [path, value, place] of entries) {
    if (!isAnswer(value)) report.add(place, exampleFindings.oddValue(path));
    const table = form.tables.find((candidate) => isWithin(path, candidate.path));
    if (!table) continue;
    const [key = ''] = path.slice(table.path.length + 1).split('.');
    if (!isRowKey(key)) report.add(place, exampleFindings.oddRowKey(key));
    rows.set(table, (rows.get(table) ?? new Set<string>()).add(key));
  }

  const { cellsOf, workOf } = weigh(form, (table) => rows.get(table)?.size ?? 0);
  const step = [...[...form.nodes.values()].map(cellsOf), ...form.rules.map(workOf)].reduce((a, b) => a + b);
  report.count('exampleWork', step * (edits.length + 1), file);
}

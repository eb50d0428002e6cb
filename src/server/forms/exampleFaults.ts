import { vocabulary } from '../../clinical/vocabulary';
import { checkExample } from '../../engine/definition/checkExample';
import { exampleFindings } from '../../engine/definition/exampleFindings';
import { wholeFile, within, type Fault } from '../../engine/definition/fault';
import type { Form } from '../../engine/definition/model';
import { Report } from '../../engine/definition/report';
import { exampleFailures, type Example } from '../../engine/example';
import { messages } from '../../engine/messages';
import { reviewSubmission } from '../../engine/save/review';
import { text, type Text } from '../../engine/text';
import { compileValidator } from '../../engine/validation/compileValidator';

export function unplayableExamples(form: Form, examples: Map<string, Example>): Fault[] {
  const report = new Report(form.name);
  for (const [file, example] of examples) checkExample(form, example, wholeFile(file), report);
  return report.faults;
}

export function exampleFaults(form: Form, examples: Map<string, Example>): Fault[] {
  if (examples.size === 0) return [];
  const host = { context: {}, functions: vocabulary.functions, validate: compileValidator(form) };
  // An opened record is never refused for what it already holds, so the filled example is also sent as new.
  const refusals = ({ answers, context = {} }: Example) =>
    reviewSubmission(form, answers, new Map(), { ...host, context })
      .errors.filter(({ message }) => message !== messages.retiredOption && message !== messages.retiredField)
      .map(({ path, message }) =>
        text(`「${form.nodes.get(path)?.title.zh ?? path}」：${message.zh}`, `"${path}": ${message.en}`),
      );
  const report = new Report(form.name);
  for (const [file, example] of examples) {
    if (report.isFull) break;
    const add = (part: string, failures: Text[]) =>
      report.add(within(wholeFile(file), part), failures.map(exampleFindings.exampleFails));
    add('expected', exampleFailures(form, example, host));
    if (file === 'examples/filled.json') add('answers', refusals(example));
  }
  return report.faults;
}

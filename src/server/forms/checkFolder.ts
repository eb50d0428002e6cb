import { CRITERIA_SOURCE } from '../../clinical/criteria';
import { vocabulary } from '../../clinical/vocabulary';
import { reservedFormNames } from '../../contract/calls';
import { REFERRAL_BLOCK } from '../../contract/permissions';
import { REFERRAL_PARTS, RESERVED_PATHS } from '../../contract/referral';
import { assemble } from '../../engine/definition/assemble';
import { checkExample } from '../../engine/definition/checkExample';
import { compile } from '../../engine/definition/compile';
import {
  DefinitionError,
  faultAt,
  wholeFile,
  within,
  type Fault,
  type Finding,
} from '../../engine/definition/fault';
import { findings } from '../../engine/definition/findings';
import { exampleFindings } from '../../engine/definition/exampleFindings';
import { kindOfFile, type FormFolder } from '../../engine/definition/folder';
import type { Form } from '../../engine/definition/model';
import { Report } from '../../engine/definition/report';
import { exampleFailures, type Example } from '../../engine/example';
import { limits } from '../../engine/limits';
import { lint } from '../../engine/lint/lint';
import { retiredInputFaults } from '../../engine/lint/retiredInputs';
import { uiPlace } from '../../engine/lint/uiPlace';
import { messages } from '../../engine/messages';
import { reviewSubmission } from '../../engine/save/review';
import { text, type Text } from '../../engine/text';
import { compileValidator } from '../../engine/validation/compileValidator';
import { dependencyFaults } from './clinicalDependencies';
import { folderFindings } from './findings';
import { withLines } from './lines';
import { metaSchemaFaults } from './metaSchemas';
import { parseJson } from './parseJson';

/** A step gives its faults by returning them, or by throwing where it cannot go on. */
function faultsOf(step: () => Fault[]): Fault[] {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
    return error.faults;
  }
}

function folderFaults({ name, files }: FormFolder): Fault[] {
  const fault = (file: string, finding: Finding) => [faultAt(wholeFile(file), finding)];
  if (!/^[a-z][a-z0-9_]{0,63}$/i.test(name) || name in Object.prototype)
    return fault('form.json', folderFindings.badName);
  if (reservedFormNames.includes(name)) return fault('form.json', folderFindings.nameOfCall(name));

  const paths = Object.keys(files);
  if (paths.length > limits.files) return fault('form.json', folderFindings.tooManyFiles);
  if (Buffer.byteLength(JSON.stringify(files)) > limits.folderBytes) {
    const [largest] = Object.entries(files).reduce((a, b) => (b[1].length > a[1].length ? b : a));
    return fault(largest, folderFindings.tooLarge);
  }
  const extraExample = paths.filter((file) => kindOfFile(file) === 'example')[limits.examples];
  return [
    ...['form.json', 'schema.json'].flatMap((file) =>
      file in files ? [] : fault(file, folderFindings.missingFile),
    ),
    ...paths.flatMap((file) => (kindOfFile(file) ? [] : fault(file, folderFindings.strayFile))),
    ...(extraExample ? fault(extraExample, folderFindings.tooManyExamples) : []),
  ];
}

function parseFiles({ name, files }: FormFolder) {
  const parsed = new Map<string, unknown>();
  const faults: Fault[] = [];
  for (const [file, source] of Object.entries(files)) {
    if (faults.length >= limits.faults) break;
    faults.push(
      ...faultsOf(() => {
        parsed.set(file, parseJson(name, file, source));
        return metaSchemaFaults(kindOfFile(file) ?? 'form', file, parsed.get(file));
      }),
    );
  }
  return { parsed, faults };
}

/** What the application can show and supply, which the engine does not know. */
function hostFaults(form: Form): Fault[] {
  const referralForms: string[] = Object.values(REFERRAL_PARTS).map((part) => part.form);
  const isReferral = form.definition.form.block === REFERRAL_BLOCK;
  const report = new Report(form.name);
  if (isReferral !== referralForms.includes(form.name)) {
    report.add(within(wholeFile('form.json'), 'block'), folderFindings.misplacedReferral(referralForms));
  }
  for (const node of RESERVED_PATHS[form.name]?.flatMap((path) => form.nodes.get(path) ?? []) ?? [])
    report.add(node.place, findings.reservedName(node.key));
  const sources = [...referralForms, CRITERIA_SOURCE];
  for (const rule of form.rules) {
    if (rule.kind === 'prefill' && !sources.includes(rule.form))
      report.add(rule.place, folderFindings.prefillSource(sources));
  }
  for (const node of isReferral ? [] : form.nodes.values()) {
    if (node.ui.list)
      report.add(uiPlace(form, node, 'ui:options', 'list'), folderFindings.listOutsideReferral);
  }
  return report.faults;
}

function unplayableExamples(form: Form, examples: Map<string, Example>): Fault[] {
  const report = new Report(form.name);
  for (const [file, example] of examples) checkExample(form, example, wholeFile(file), report);
  return report.faults;
}

function exampleFaults(form: Form, examples: Map<string, Example>): Fault[] {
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

export interface Checked {
  /** Left out where a fault keeps the form from running. A failing example does not. */
  form?: Form;
  examples: Map<string, Example>;
  faults: Fault[];
  /** Set where a file does not match its meta-schema, so that nothing may be assumed of its shape. */
  malformed?: true;
}

function check(folder: FormFolder, runExamples: boolean): Checked {
  const failed = (faults: Fault[]) => ({ examples: new Map(), faults });
  const misplaced = folderFaults(folder);
  if (misplaced.length > 0) return { ...failed(misplaced), malformed: true };
  const { parsed, faults: malformed } = parseFiles(folder);
  if (malformed.length > 0) return { ...failed(malformed), malformed: true };

  try {
    const form = compile(assemble(folder.name, (file) => parsed.get(file)));
    const faults = [
      ...lint(form, vocabulary),
      ...retiredInputFaults(form),
      ...hostFaults(form),
      ...dependencyFaults(form),
    ];
    if (faults.length > 0) return failed(faults);
    const examples = new Map(
      [...parsed].filter(([file]) => kindOfFile(file) === 'example') as [string, Example][],
    );
    const unplayable = faultsOf(() => unplayableExamples(form, examples));
    if (unplayable.length > 0) return { form, ...failed(unplayable) };
    return { form, examples, faults: runExamples ? exampleFaults(form, examples) : [] };
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
    return failed(error.faults);
  }
}

/** The one check of a form, for start-up, the command line and the Studio. */
export function checkFolder(folder: FormFolder, { runExamples = true } = {}): Checked {
  const checked = check(folder, runExamples);
  return { ...checked, faults: withLines(checked.faults.slice(0, limits.faults), folder) };
}

import type { Finding } from '../definition/fault';
import { findings } from '../definition/findings';
import { isField, typeOfField, type Field, type FormNode } from '../definition/model';
import type { Vocabulary } from '../rules/host';
import type { Plan } from '../rules/plan';
import type { Text } from '../text';
import { fieldFindings } from './fieldFindings';
import { formulaChecker } from './formulaFaults';

export const isUntranslated = (words: Text) => /\p{Script=Han}/u.test(words.en);

function fieldFaults(field: Field, plan: Plan, vocabulary: Vocabulary): Finding[] {
  const causes: Finding[] = [];
  const codes = field.options.map((option) => option.code);
  for (const [index, code] of codes.entries()) {
    if (codes.indexOf(code) !== index) causes.push(fieldFindings.codeTwice(code));
    if ((typeof code === 'string') !== (field.type === 'string'))
      causes.push(fieldFindings.codeOfWrongType(code, field.type));
  }
  if ((field.minimum ?? field.exclusiveMinimum ?? -Infinity) > (field.maximum ?? Infinity))
    causes.push(findings.reversedBounds);
  if (field.readOnly && !plan.isCalculated(field.path)) causes.push(fieldFindings.unfilledReadOnly);
  if (field.fact !== undefined) {
    causes.push(...formulaChecker(plan, vocabulary).expecting(typeOfField(field), { context: field.fact }));
  }
  return causes;
}

export function nodeFaults(node: FormNode, plan: Plan, vocabulary: Vocabulary): Finding[] {
  const labelled = [node, ...(isField(node) ? node.options : [])];
  return [
    ...labelled.flatMap(({ title, description }) => [
      ...(isUntranslated(title) ? [fieldFindings.untranslated(title.zh, 'x-title-en')] : []),
      ...(description && isUntranslated(description)
        ? [fieldFindings.untranslated(description.zh, 'x-description-en')]
        : []),
    ]),
    ...(isField(node) ? fieldFaults(node, plan, vocabulary) : []),
  ];
}

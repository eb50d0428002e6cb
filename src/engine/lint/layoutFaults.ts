import { within, type Place } from '../definition/fault';
import { findings } from '../definition/findings';
import { isField, type FormNode } from '../definition/model';
import { WIDGETS } from '../definition/readField';
import type { Report } from '../definition/report';
import type { Plan } from '../rules/plan';
import type { Text } from '../text';
import { childPath, isWithin } from '../values/paths';
import { isUntranslated } from './nodeFaults';
import { uiPlace } from './uiPlace';
import { fieldFindings } from './fieldFindings';

export function checkEnglish(words: Text | undefined, place: Place, report: Report) {
  if (words && isUntranslated(words))
    report.add(within(place, 'en'), fieldFindings.chineseInEnglish(words.en));
}

export function checkLayout(node: FormNode, plan: Plan, report: Report) {
  const option = (name: string) => uiPlace(plan.form, node, 'ui:options', name);
  const { sections = [], saveNeeds, slotTitles = {}, range, list, table } = node.ui;
  const inside = () =>
    [...plan.nodes.keys()]
      .filter((path) => isWithin(path, node.path))
      .map((path) => path.slice(childPath(node.path, '').length));
  const checkKey = (key: string, place: Place) => {
    if (!plan.nodes.has(childPath(node.path, key))) report.add(place, findings.unknownUiKey(key, inside));
  };
  // Only a place in a ui.json can be followed further in.
  const checkText = (words: Text | undefined, name: string, ...steps: (string | number)[]) => {
    if (!words || !isUntranslated(words)) return;
    const place = option(name);
    if (place === node.place) report.add(place, fieldFindings.chineseInEnglish(words.en));
    else checkEnglish(words, within(place, ...steps), report);
  };

  const placed = sections.flatMap((section) => section.fields);
  for (const key of new Set(placed)) checkKey(key, option('sections'));
  if (new Set(placed).size < placed.length) report.add(option('sections'), fieldFindings.inTwoSections);
  if (saveNeeds !== undefined) checkKey(saveNeeds, option('saveNeeds'));
  if (saveNeeds !== undefined && plan.isRetired(saveNeeds))
    report.add(option('saveNeeds'), fieldFindings.saveNeedsRetired);
  sections.forEach(({ title, description }, index) => {
    checkText(title, 'sections', index, 'title');
    checkText(description, 'sections', index, 'description');
  });
  for (const [slot, title] of Object.entries(slotTitles)) {
    checkText(title, 'slotTitles', slot);
    // A shared block may title slots that only some of its forms have.
    if (/^\d+$/.test(slot)) continue;
    const slots = plan.form.definition.form.slots?.map((known) => known.slot) ?? [];
    report.add(option('slotTitles'), fieldFindings.unknownSlot(slot, slots));
  }
  if (range && range[0] > range[1]) report.add(option('range'), fieldFindings.reversedRange(...range));
  if (node.kind === 'group' && table && node.children.some((row) => row.kind !== 'group')) {
    report.add(option('table'), fieldFindings.tableOfFields);
  }

  if (!isField(node)) return;
  const { widget, kind, options } = node;
  report.add(uiPlace(plan.form, node, 'ui:widget'), [
    ...(WIDGETS[kind].includes(widget) ? [] : [fieldFindings.wrongWidget(widget, WIDGETS[kind])]),
    ...(widget === 'select' && options.length === 0 && !range && !list ? [fieldFindings.emptySelect] : []),
    ...(widget === 'tick' && options.length === 0 ? [fieldFindings.emptyTick] : []),
  ]);
}

import { CRITERIA_SOURCE } from '../../clinical/criteria';
import { REFERRAL_BLOCK } from '../../contract/permissions';
import { REFERRAL_PARTS, RESERVED_PATHS } from '../../contract/referral';
import { wholeFile, within, type Fault } from '../../engine/definition/fault';
import { findings } from '../../engine/definition/findings';
import type { Form } from '../../engine/definition/model';
import { Report } from '../../engine/definition/report';
import { uiPlace } from '../../engine/lint/uiPlace';
import { folderFindings } from './findings';

/** What the application can show and supply, which the engine does not know. */
export function hostFaults(form: Form): Fault[] {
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

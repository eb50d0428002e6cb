import type { Case } from '../../../contract/shapes/cases';
import { Facts } from '../../components/Facts';
import { caseTexts } from './texts';

/** Enough to tell one baby from another before changing anything. */
export const WhichCase = ({ subject }: { subject: Case }) => (
  <Facts
    facts={[
      [caseTexts.number, subject.id],
      [caseTexts.mother, subject.mom_name],
      [caseTexts.hospital, subject.hospital.hospital_name],
    ]}
  />
);

import { useParams } from 'react-router-dom';
import { REFERRAL_BLOCK } from '../../../contract/permissions';
import { Loaded } from '../../components/Loaded';
import { usePublishedForms } from '../forms/publishedForms';
import { studio } from './endpoints';
import { OpenForm } from './OpenForm';
import './studio.css';

export function StudioPage() {
  const { name = '' } = useParams();
  const query = studio.useWorkbenchQuery({ params: { name } });
  const referral = usePublishedForms(REFERRAL_BLOCK);
  return (
    <Loaded query={query}>
      {({ data }) => (
        <Loaded query={referral}>
          {(forms) => <OpenForm key={name} name={name} opened={data} referral={forms} />}
        </Loaded>
      )}
    </Loaded>
  );
}

import { useParams } from 'react-router-dom';
import { text } from '../../../engine/text';
import { Card } from '../../components/Card';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { PublicScreen } from '../../layout/PublicScreen';
import { HotlineOffer } from '../site/Hotline';
import { DeliveryStatus, useDelivery } from './DeliveryStatus';

const deliveryTitle = text('轉診狀態', 'Referral status');

/** Open to whoever has the link, so it says nothing of the baby. */
export function DeliveryPage() {
  const query = useDelivery(useParams().key ?? '');
  return (
    <PublicScreen>
      <Page title={deliveryTitle} className="wizard roomy">
        <Card>
          {query.data ? (
            <DeliveryStatus query={query} />
          ) : (
            <Loaded query={{ ...query, isFetching: false }}>{() => null}</Loaded>
          )}
          <HotlineOffer />
        </Card>
      </Page>
    </PublicScreen>
  );
}

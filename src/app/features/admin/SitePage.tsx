import { useState } from 'react';
import { codes, holdsAny } from '../../../contract/permissions';
import { text } from '../../../engine/text';
import { useText } from '../../../renderer/language';
import { Card } from '../../components/Card';
import { Facts } from '../../components/Facts';
import { Page } from '../../components/Page';
import { titles } from '../../layout/titles';
import { common } from '../../texts';
import { useUser } from '../auth/useUser';
import { useSite } from '../site/useSite';
import { Action } from './Action';
import { NotificationsCard } from './NotificationsCard';
import { SiteDialog, siteTitle } from './SiteDialog';
import { adminTexts } from './texts';

export function SitePage() {
  const t = useText();
  const user = useUser();
  const { hospitalName, hotline } = useSite();
  const [editing, setEditing] = useState(false);
  return (
    <Page title={titles.site}>
      <Card
        title={siteTitle}
        actions={
          <Action
            kind="main"
            label={common.edit}
            code={codes.editHospital}
            onClick={() => setEditing(true)}
          />
        }
      >
        <Facts
          facts={[
            [adminTexts.hospitalName, hospitalName],
            [text('轉診專線', 'Referral hotline'), hotline ?? t(common.none)],
          ]}
        />
      </Card>
      {holdsAny(user, [codes.grantCodes]) && <NotificationsCard />}
      {editing && <SiteDialog onClose={() => setEditing(false)} />}
    </Page>
  );
}

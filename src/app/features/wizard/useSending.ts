import { useEffect, useEffectEvent, useState } from 'react';
import {
  REFERRAL_PART_NAMES,
  entriesOfPart,
  referralToWire,
  type ReferralPart,
} from '../../../contract/referral';
import type { Receipt } from '../../../contract/shapes/cases';
import { text } from '../../../engine/text';
import { outbox, type Referrer } from '../../shared/drafts/outbox';
import { useOutbox, useOwner } from '../../shared/drafts/useDeviceStores';
import { errorsOnSubmit } from '../../shared/forms/useSession';
import { useSite } from '../../shared/site/useSite';
import { toast } from '../../shared/toasts';
import { receipts } from './deliver';
import type { OpenedReferral } from './openReferral';
import { textsAbout } from './texts';
import { useRetries } from './useRetries';
import type { WizardState } from './useWizardState';

export interface Delivered {
  key: string;
  /** Missing if another tab, or this one before a reload, got the reply. */
  receipt?: Receipt;
}

/** Sends a referral by putting it in the outbox, which survives a reload. */
export function useSending(
  { id, forms }: OpenedReferral,
  wizard: WizardState,
  referrer: Referrer,
  showPart: (part: ReferralPart) => void,
) {
  const { now } = useSite();
  const owner = useOwner();
  const entry = useOutbox().find((candidate) => candidate.id === id);
  useRetries(entry);

  const [delivered, setDelivered] = useState<Delivered>();
  if (entry?.state === 'delivered' && entry.deliveryKey && !delivered)
    setDelivered({ key: entry.deliveryKey, receipt: receipts.get(id) });

  const takeOutcome = useEffectEvent(() => {
    if (entry?.state === 'delivered') {
      receipts.delete(id);
      outbox.remove(id);
    } else if (entry?.state === 'refused' && Object.keys(entry.errors).length > 0) {
      toast.error(text(entry.message));
      const placed = (part: ReferralPart) =>
        entriesOfPart(entry.errors, part).filter(([path]) =>
          wizard.sessions[part].evaluation.plan.fields.has(path),
        );
      const refused = REFERRAL_PART_NAMES.filter((part) => placed(part).length > 0);
      for (const part of refused) wizard.sessions[part].showServerErrors(Object.fromEntries(placed(part)));
      if (refused[0]) showPart(refused[0]);
      // Clear the stored errors, so that they do not show again after the user corrects the answers.
      outbox.put(id, { ...entry, errors: {} });
    }
  });
  useEffect(() => takeOutcome(), [entry?.state]);

  /** Every way of submitting ends here, since Forward or a reload can pass a step without its Next. */
  function send({ withStaging, onDoubt }: { withStaging: boolean; onDoubt: (part: ReferralPart) => void }) {
    const earlier = outbox.get(id);
    if (earlier?.state === 'waiting' || earlier?.state === 'delivered') return;
    if (earlier?.state === 'alreadyReceived') return void toast.error(textsAbout(earlier).alreadyReceived);
    const parts = REFERRAL_PART_NAMES.filter((part) => withStaging || part !== 'staging');
    const unfinished = parts.find((part) => errorsOnSubmit(wizard.sessions[part], now()).length > 0);
    if (unfinished) return showPart(unfinished);
    const doubtful = parts.find((part) => wizard.sessions[part].unacknowledged().length > 0);
    if (doubtful) return onDoubt(doubtful);

    const { staging, ...answers } = wizard.answers();
    const body = {
      ...referralToWire({ ...answers, staging: withStaging ? staging : undefined }, forms.information.form),
      form_versions: Object.fromEntries(
        Object.values(forms).map(({ form, version }) => [form.name, version]),
      ),
    };
    toast.clear();
    wizard.keep();
    const mayHaveArrived = earlier?.mayHaveArrived ?? false;
    const tried = [...(earlier?.tried ?? []), body];
    outbox.put(id, {
      id,
      owner,
      referrer,
      keptAt: Date.now(),
      state: 'waiting',
      body,
      mayHaveArrived,
      tried,
    });
  }

  return { send, entry, delivered };
}

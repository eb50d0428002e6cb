import { senderKeyIn } from '../../../contract/guestKey';
import type { Source } from '../../../contract/shapes/cases';
import type { Answers } from '../../../engine/values/values';
import { ApiError } from '../../platform/errors/apiErrors';
import type { Handlers } from '../../platform/http/handler';
import { hasArrived } from '../../platform/http/idempotency';
import type { RequestContext } from '../../platform/request/context';
import { caseReply } from '../caseManagement/view';
import { openAnnouncement, sendAnnouncement, isWrittenUp } from '../notifications/announce';
import { countGuestReferral } from './guestLimit';
import { receiveReferral } from './receive';

async function refer(request: RequestContext, source: Exclude<Source, 'direct'>, body: Answers) {
  const row = await receiveReferral(request, source, body);
  const isSilent = isWrittenUp(request, row);
  const delivery_key = await openAnnouncement(request, row, { isSilent });
  if (!isSilent) await sendAnnouncement(request, row);
  const { data } = await caseReply(request, row, { isReceipt: true });
  return { data: { ...data, delivery_key } };
}

export const referralHandlers = {
  async 'POST /api/emergency'(call) {
    const asSender = senderKeyIn(String(call.headers['idempotency-key']));
    if (asSender && (await hasArrived(call, asSender))) throw new ApiError('keyReused', 'Idempotency-Key');
    if (!call.user) await countGuestReferral(call);
    // A token left in a shared browser must not put its owner's name on a guest's referral.
    return refer({ ...call, user: undefined }, 'guest', call.body);
  },
  'POST /api/caseManagementAuthOther': (call) => refer(call, 'sender', call.body),
  'POST /api/caseManagement': (call) => refer(call, 'phone', call.body),
} satisfies Partial<Handlers>;

import type { FastifyInstance, FastifyRequest } from 'fastify';
import { callSpecs, type CallName } from '../../../contract/calls/all';
import type { CallSpec, Download } from '../../../contract/calls/callSpec';
import { ApiError } from '../errors/apiErrors';
import { logError } from '../log';
import { inTransaction, type Services, type RequestContext } from '../request/context';
import type { SignIn } from '../request/tokens';
import { addressOf } from './address';
import { authorise, identify } from './authorise';
import { checkBodySize } from './bodyLimits';
import { shapeChecker } from './checkShape';
import { holdingUpDrain } from './drain';
import { readUpload, sendDownload } from './files';
import type { Call, Handler, Handlers } from './handler';
import { earlierRequest, once } from './idempotency';
import { checkInnerRead, innerRead } from './innerRead';

/** The reply to a save fills a few packets at most, and is not worth compressing. */
const WRITE_COMPRESSION = { threshold: 8192 };

/** Told when a signed-in user is denied a call. `parts` are the request's parameters, query and body, unchecked. */
export type DenialListener = (request: RequestContext, parts: unknown[]) => Promise<void>;

export interface Api {
  handlers: Handlers;
  denialListenerFor: (name: CallName, spec: CallSpec) => DenialListener | undefined;
}

function addRoute(app: FastifyInstance, services: Services, api: Api, name: CallName, spec: CallSpec) {
  const handler = api.handlers[name] as Handler<CallName>;
  const onDenial = api.denialListenerFor(name, spec);
  const [method = '', url = ''] = name.split(' ');
  const check = {
    params: shapeChecker(spec.params, 'address'),
    query: shapeChecker(spec.query, 'address'),
    body: shapeChecker(spec.body, spec.upload ? 'address' : 'body'),
  };
  const signIns = new WeakMap<FastifyRequest, SignIn | undefined>();
  const contextFor = (incoming: FastifyRequest) => ({
    ...services,
    user: signIns.get(incoming)?.user,
    address: addressOf(incoming),
    now: new Date(),
  });

  async function run(call: Call<CallName>) {
    const key = spec.idempotent && call.headers['idempotency-key'];
    if (!key) return handler(call);
    // A token that a guest's browser happens to hold may lapse between two tries.
    const owner = spec.access.guest ? undefined : call.user?.id;
    const keyed = { call: name, owner, key: String(key), params: call.params, body: call.body };
    if (spec.idempotent === 'firstReply') return once(call, keyed, async () => handler(call));
    return handler({ ...call, isRepeat: (await earlierRequest(call, keyed)) !== undefined });
  }

  app.route({
    method,
    url,
    compress: method === 'GET' ? undefined : WRITE_COMPRESSION,
    // Access is checked before the body is read, so that a stranger's request costs little and reveals nothing.
    async onRequest(incoming) {
      checkInnerRead(incoming, name, spec);
      signIns.set(incoming, await holdingUpDrain(app, identify(services.db, spec, incoming.headers)));
      // The listener is given a signed-in user's JSON body, so that check waits for the handler.
      const readsBodyFirst = signIns.get(incoming) && onDenial && spec.body && !spec.upload;
      if (!readsBodyFirst) authorise(spec, signIns.get(incoming));
    },
    async onError(incoming, _reply, error) {
      if (!onDenial || !signIns.get(incoming) || !(error instanceof ApiError && error.deniesAccess)) return;
      const parts = [incoming.params, incoming.query, incoming.body];
      // In a transaction of its own, since the request's is rolled back.
      const auditing = inTransaction(contextFor(incoming), (own) => onDenial(own, parts));
      await holdingUpDrain(app, auditing).catch((fault: unknown) => logError('Auditing a denial', fault));
    },
    async handler(incoming, reply) {
      authorise(spec, signIns.get(incoming));
      if (!spec.rawBody) checkBodySize(incoming.body);
      if (spec.upload) incoming.body = await readUpload(incoming, spec.upload);
      // The checks above are what make the parts fit the handler's types.
      const call = {
        ...contextFor(incoming),
        signIn: signIns.get(incoming),
        headers: incoming.headers,
        read: (address: string) => innerRead(incoming, address),
        params: check.params(incoming.params),
        query: check.query(incoming.query),
        body: check.body(incoming.body),
      } as Call<CallName>;

      const result = await holdingUpDrain(
        app,
        handler.outsideTransaction ? run(call) : inTransaction(call, run),
      );

      if (spec.produces) reply.type(spec.produces);
      if (spec.immutable) reply.header('cache-control', 'public, max-age=31536000, immutable');
      return spec.download ? sendDownload(reply, result as Download) : result;
    },
  });
}

/** Routes are made only from the contract, so no route can exist without an access policy. */
export function addRoutes(app: FastifyInstance, services: Services, api: Api) {
  for (const [name, spec] of callSpecs) if (!spec.rawBody) addRoute(app, services, api, name, spec);
  void app.register(async (raw) => {
    raw.removeAllContentTypeParsers();
    raw.addContentTypeParser('*', { parseAs: 'buffer' }, (_incoming, bytes, done) => done(null, bytes));
    for (const [name, spec] of callSpecs) if (spec.rawBody) addRoute(raw, services, api, name, spec);
  });
}

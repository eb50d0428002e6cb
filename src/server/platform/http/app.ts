import compress from '@fastify/compress';
import multipart from '@fastify/multipart';
import Fastify from 'fastify';
import helmet from 'helmet';
import { MINUTE_MS } from '../instants';
import type { Services } from '../request/context';
import { warnOfUntrustedProxy } from './address';
import { BODY_BYTES } from './bodyLimits';
import { closeUnusedConnectionsOnStop } from './drain';
import { addPages, inlineStylesOf } from './pages';
import { addRoutes, type Api } from './routes';
import { sendError, sendConnectionError } from './sendError';

/** Time enough to upload a consent over a slow line. Fastify's default is no limit. */
const REQUEST_TIME_OUT_MS = 5 * MINUTE_MS;

const policyFor = (page: string) => ({
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'", ...inlineStylesOf(page)],
  // Blueprint's style sheet draws ticks with data: images.
  imgSrc: ["'self'", 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
});

export async function buildApp(services: Services, api: Api, firstPage: () => Promise<string>) {
  const { trustProxy, publicUrl } = services.settings;
  const app = Fastify({
    bodyLimit: BODY_BYTES,
    requestTimeout: REQUEST_TIME_OUT_MS,
    // A request that reaches a stopping server is still served.
    return503OnClosing: false,
    trustProxy: typeof trustProxy === 'number' ? (_address, hop) => hop < trustProxy : trustProxy,
    exposeHeadRoutes: false,
    frameworkErrors: sendError,
    clientErrorHandler: sendConnectionError,
  });
  // In development there is no built page.
  const page = await firstPage().catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? '' : Promise.reject(error),
  );
  // Fastify's plugin would work these headers out again for each request.
  const secure = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: policyFor(page) },
    strictTransportSecurity: publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
  });
  app.addHook('onRequest', (request, reply, done) =>
    secure(request.raw, reply.header('cache-control', 'no-store').raw, () => done()),
  );
  await app.register(multipart);
  await app.register(compress, { globalDecompression: false });
  app.setErrorHandler(sendError);
  closeUnusedConnectionsOnStop(app);
  if (!trustProxy) warnOfUntrustedProxy(app);

  addRoutes(app, services, api);
  await addPages(app, firstPage);
  return app;
}

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { causeOf, codeOf, Failure, InputError, messageOf } from '../../../support/errors.js';
import { packagePath, VERSION } from '../../../support/package.js';
import { printableLines } from '../../../support/text.js';
import type { Service } from '../../front.js';
import { DETAILS, FAILURE } from '../../messages/faults.js';
import type { Language } from '../../messages/language.js';
import { readLeaderboard } from '../../session/leaderboard.js';
import { WEB } from '../messages.js';
import type { LeaderboardPage, Site } from '../protocol.js';
import { BadRequest, langOf } from './requests.js';

const LOOPBACK = '127.0.0.1';
const MAX_BODY_BYTES = 16_384;
const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const FILES = {
  '/': ['index.html', 'text/html'],
  '/page.js': ['page.js', 'text/javascript'],
  '/page.css': ['page.css', 'text/css'],
  '/icon.svg': ['icon.svg', 'image/svg+xml'],
};

type Env = { Bindings: HttpBindings };

export interface Listening {
  readonly url: string;
  close(): void;
}

export async function listen(services: readonly Service[], lang: Language, port: number): Promise<Listening> {
  const server = createServer(getRequestListener(createApp(services, lang).fetch));
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is already in use' : causeOf(error);
    throw new Failure(
      `cannot listen on port ${port}: ${cause}. Choose another with --port, or any free one with --port 0`,
    );
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

function createApp(services: readonly Service[], lang: Language): Hono<Env> {
  const site: Site = {
    version: VERSION,
    instance: crypto.randomUUID(),
    lang,
    services: Object.fromEntries(services.map(({ name, about }) => [name, about ?? null])),
  };
  const app = new Hono<Env>()
    .use(
      secureHeaders({ strictTransportSecurity: false }),
      ownPageOnly,
      bodyLimit({
        maxSize: MAX_BODY_BYTES,
        onError: (c) => c.json({ error: WEB[langOf(c)].badRequest(`> ${MAX_BODY_BYTES} B`) }, 413),
      }),
    )
    .get('/api/site', (c) => c.json(site))
    .get('/api/leaderboard', async (c) => {
      const warnings: string[] = [];
      const profiles = await readLeaderboard(langOf(c), (text) => warnings.push(text));
      return c.json({ profiles, warnings } satisfies LeaderboardPage);
    })
    .notFound((c) => c.json({ error: 'there is no such page' }, 404))
    .onError((error, c) => {
      const status = error instanceof HTTPException ? error.status : error instanceof InputError ? 422 : 500;
      return c.json({ error: explain(error, langOf(c)) }, status);
    });
  for (const service of services) app.route(`/api/${service.name}`, service.routes());
  for (const [path, [file, type]] of Object.entries(FILES)) {
    const headers = { 'Content-Type': `${type}; charset=utf-8` };
    app.get(path, async (c) => c.body(await readFile(packagePath('dist/web', file), 'utf8'), 200, headers));
  }
  return app;
}

/** A page shows nothing but its own language, so details that are only to be had in English go to the terminal. */
function explain(error: unknown, lang: Language): string {
  const message = messageOf(error);
  if (error instanceof BadRequest) return WEB[lang].badRequest(message);
  const [gist, details] = (error instanceof HTTPException ? message : FAILURE[lang](message)).split(DETAILS);
  if (details === undefined) return gist;
  console.warn(`warning: ${printableLines(details)}`);
  return `${gist} ${WEB[lang].detailsInTerminal}`;
}

/** Any site that the user visits can send requests to loopback, or point a name of its own there. */
const ownPageOnly: MiddlewareHandler<Env> = async (c, next) => {
  const { headers, socket } = c.env.incoming;
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const host = headers.host?.toLowerCase() ?? '';
  const foreign =
    !hosts.includes(host) ||
    (headers.origin !== undefined && headers.origin !== `http://${host}`) ||
    // A browser sends no Origin when it fetches an image, say.
    (c.req.path !== '/' && /^(cross|same)-site$/.test(c.req.header('Sec-Fetch-Site') ?? ''));
  if (foreign) throw new HTTPException(403, { message: `only the page at http://${hosts[0]}/ may use this server` });
  c.header('Cache-Control', 'no-store');
  // Set before the route, so that a report can bring its own.
  c.header('Content-Security-Policy', POLICY);
  await next();
};

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { causeOf, codeOf, Failure } from '../../../support/errors.js';
import { createApp, type Parts } from './app.js';

const LOOPBACK = '127.0.0.1';

export interface Listening {
  readonly url: string;
  close(): void;
}

export async function listen(parts: Parts, port: number): Promise<Listening> {
  const server = createServer(getRequestListener(createApp(parts).fetch));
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

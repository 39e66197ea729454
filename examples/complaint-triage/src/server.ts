import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ScenarioModel } from '@nextbest/scenario-graph-jsm';
import { triagePage } from './triage-page.js';

const LOOPBACK = '127.0.0.1';
const MOST_BYTES = 2_000_000;

async function respond(
  model: ScenarioModel,
  request: IncomingMessage,
): Promise<[status: number, body: string]> {
  // A page elsewhere can reach a loopback port under its own host name, but cannot forge this one.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ''))
    return [403, 'Open this page as localhost.'];
  if (!['/', '/text', '/actions'].includes(request.url ?? ''))
    return [404, 'There is no such page.'];
  if (request.method !== 'POST') return [200, await triagePage(model)];
  if (!(Number(request.headers['content-length']) <= MOST_BYTES))
    return [413, 'Send a form of at most 2 MB.'];
  return [200, await triagePage(model, new URLSearchParams(await text(request)))];
}

/** Serves the page to this computer only. Port 0 takes any that is free. */
export async function serve(
  model: ScenarioModel,
  port = 0,
): Promise<{ server: Server; url: string }> {
  const server = createServer(async (request, response) => {
    const [status, body] = await respond(model, request).catch((error): [number, string] => {
      console.error(error);
      return [500, 'Something went wrong. The terminal has the details.'];
    });
    response.writeHead(status, {
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-store',
    });
    response.end(body);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}

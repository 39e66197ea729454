import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { NextbestError } from '@nextbest/core';

/** Answers a path, and the form if one was posted: with HTML, a redirect, or nothing if there is no such page. */
export type Responder = (
  path: string,
  form?: URLSearchParams,
) => Promise<string | { redirect: string } | undefined>;

const LOOPBACK = '127.0.0.1';
const MOST_BYTES = 2_000_000;

type Answer = [status: number, body: string, headers?: Record<string, string>];

async function answer(respond: Responder, request: IncomingMessage): Promise<Answer> {
  const { host = '', origin = `http://${host}`, 'content-length': length } = request.headers;
  // A page elsewhere can reach a loopback port, but cannot forge these two headers.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) || origin !== `http://${host}`)
    return [403, 'Open this page as localhost.'];
  const posted = request.method === 'POST';
  if (posted && !(Number(length) <= MOST_BYTES)) return [413, 'Send a form of at most 2 MB.'];
  const page = await respond(
    request.url ?? '/',
    posted ? new URLSearchParams(await text(request)) : undefined,
  );
  if (page === undefined) return [404, 'There is no such page.'];
  if (typeof page !== 'string') return [303, '', { location: page.redirect }];
  return [200, page, { 'content-type': 'text/html; charset=utf-8' }];
}

/** Serves pages to this computer only. Port 0 takes any that is free. */
export async function serve(
  respond: Responder,
  port = 0,
): Promise<{ server: Server; url: string }> {
  const server = createServer(async (request, response) => {
    const [status, body, headers] = await answer(respond, request).catch((error): Answer => {
      if (error instanceof NextbestError) return [400, error.message];
      console.error(error);
      return [500, 'Something went wrong. The terminal has the details.'];
    });
    response.writeHead(status, {
      'content-type': 'text/plain; charset=utf-8',
      'cache-control': 'no-store',
      ...headers,
    });
    response.end(body);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}

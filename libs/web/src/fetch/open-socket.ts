import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { unescape } from 'node:querystring';
import { connect as startTls } from 'node:tls';
import type { Settings } from '#config';
import { hostOf, isUnder, portOf } from '../urls.js';
import { bareHost } from './guard.js';
import type { Network } from './network.js';

export interface Route {
  readonly proxy: Settings['proxy'];
  readonly network: Network;
}

/** A connection for the URL to the first of `destinations` that answers, and to nowhere else. */
export async function openSocket(
  url: URL,
  [destination = '', ...others]: readonly string[],
  route: Route,
  signal: AbortSignal,
): Promise<Socket> {
  signal.throwIfAborted();
  const proxy = proxyFor(url, route.proxy);
  try {
    const socket = await (proxy
      ? tunnel(proxy, destination, portOf(url), route.network, signal)
      : route.network.connect(destination, portOf(url), signal));
    return secured(socket, url);
  } catch (error) {
    if (others.length === 0) throw error;
    return openSocket(url, others, route, signal);
  }
}

function proxyFor(url: URL, { httpProxy, httpsProxy, noProxy }: Route['proxy']): URL | undefined {
  const proxy = (url.protocol === 'https:' && httpsProxy) || httpProxy;
  const names = [hostOf(url), `${hostOf(url)}:${portOf(url)}`];
  const isExempt = noProxy
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .some((one) => one === '*' || names.some((name) => isUnder(name, one.replace(/^\*?\./, ''))));
  return proxy && !isExempt ? new URL(proxy) : undefined;
}

/** The certificate is checked against the URL's host, whichever address was dialled. */
function secured(socket: Socket, url: URL): Socket {
  if (url.protocol !== 'https:') return socket;
  const host = bareHost(url);
  return startTls({ socket, host, ...(isIP(host) === 0 && { servername: hostOf(url) }) });
}

/** The proxy is given the checked address. Given the name, it would look it up for itself. */
async function tunnel(
  proxy: URL,
  destination: string,
  port: number,
  network: Network,
  signal: AbortSignal,
): Promise<Socket> {
  if (!proxy.protocol.startsWith('http')) {
    throw new Error('Pages can be fetched through an HTTP or HTTPS proxy, but not a SOCKS one.');
  }
  const target = `${isIP(destination) === 6 ? `[${destination}]` : destination}:${port}`;
  const login = Buffer.from(unescape(`${proxy.username}:${proxy.password}`)).toString('base64');
  const toProxy = secured(await network.connect(bareHost(proxy), portOf(proxy), signal), proxy);
  const asking = request({
    method: 'CONNECT',
    path: target,
    headers: { host: target, ...(proxy.username && { 'proxy-authorization': `Basic ${login}` }) },
    createConnection: () => toProxy,
    signal,
  }).end();
  const [{ statusCode }, socket] = (await once(asking, 'connect')) as [IncomingMessage, Socket];
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`The proxy answered ${statusCode} for ${target}.`);
}

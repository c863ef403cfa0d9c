import { isIP } from 'node:net';
import { checkServerIdentity, type ConnectionOptions } from 'node:tls';
import { createClient, createCluster } from '@redis/client';
import { within } from '../../base/waiting.ts';

export const REDIS_TIMEOUT_MS = 2_000;
export const RETRY_MS = 250;
const CLUSTER_SLOTS = 16_384;
const DEFAULT_PORT = 6379;

export type OnMessage = (message: string, channel: string) => void;
export type Send = <Reply>(command: string[]) => Promise<Reply>;

/** The little that differs between one Redis and a cluster of them. */
export interface Connection {
  open(): Promise<unknown>;
  send<Reply>(key: string, command: string[]): Promise<Reply>;
  /** A way to send to each Redis that holds some of the keys. */
  primaries(): Send[];
  subscribe(channel: string, onMessage: OnMessage): Promise<void>;
  unsubscribe(channel: string): Promise<void>;
  publish(channel: string, message: string): Promise<unknown>;
  close(): void;
}

/** Makes a new connection each time that it is called. */
export type Dial = (onError: (error: Error) => void) => Connection;

interface Endpoint {
  host: string;
  port: number;
}

type Cluster = ReturnType<typeof createCluster>;
type SlotRange = [from: number, to: number, ...nodes: [host: string, port: number][]];

// A command fails at once while Redis is away, and after the timeout while it is frozen.
const FAIL_FAST = { disableOfflineQueue: true, commandsQueueMaxLength: 100_000 };
const COMMAND_OPTIONS = { timeout: REDIS_TIMEOUT_MS, rejectInFlight: true };
const ONE_TRY = { reconnectStrategy: false, connectTimeout: REDIS_TIMEOUT_MS } as const;

export function dialUrl(url: string): Dial {
  return dialOne({ url, socket: { ...ONE_TRY, ...tlsFor(url, endpointOf(url).host) } });
}

export function dialSocket(path: string): Dial {
  return dialOne({ socket: { ...ONE_TRY, path, tls: false } });
}

/** RESP3 lets one connection carry both commands and subscriptions. */
function dialOne(address: Parameters<typeof createClient>[0]): Dial {
  return (onError) => {
    const client = createClient({ ...FAIL_FAST, commandOptions: COMMAND_OPTIONS, ...address });
    client.on('error', onError);
    return {
      open: () => client.connect(),
      send: (_key, command) => client.sendCommand(command),
      primaries: (): Send[] => [client.sendCommand.bind(client)],
      subscribe: (channel, onMessage) => client.subscribe(channel, onMessage),
      unsubscribe: (channel) => client.unsubscribe(channel),
      publish: (channel, message) => client.publish(channel, message),
      close: () => void (client.isOpen && client.destroy()),
    };
  };
}

/** Each call begins at the next of the nodes that it has heard of, since any may be the dead one. */
export function dialCluster(url: string): Dial {
  const given = endpointOf(url);
  let nodes = [given];
  let calls = 0;
  return (onError) => {
    const cluster = createCluster(clusterOptions(url, nodes[calls++ % nodes.length] ?? given));
    cluster.on('error', onError).on('node-error', onError);
    const open = async (): Promise<void> => {
      const others = await connectToWhole(cluster);
      nodes = [given, ...others.filter((node) => `${node.host}:${node.port}` !== hostOf(url))];
    };
    return { ...commandsOf(cluster), open };
  };
}

function commandsOf(cluster: Cluster): Omit<Connection, 'open'> {
  const sendTo = (node: Cluster['masters'][number]): Send => {
    return async (command) => (await cluster.nodeClient(node)).sendCommand(command);
  };
  return {
    // The client's own timeout does not cover the search for a slot's node.
    send: (key, command) => within(REDIS_TIMEOUT_MS, cluster.sendCommand(key, false, command)),
    primaries: () => cluster.masters.map(sendTo),
    subscribe: (channel, onMessage) => cluster.sSubscribe(channel, onMessage),
    unsubscribe: (channel) => cluster.sUnsubscribe(channel),
    publish: (channel, message) => cluster.sPublish(channel, message),
    close: () => void (cluster.isOpen && cluster.destroy()),
  };
}

/** Resolves to every node, replicas included. */
async function connectToWhole(cluster: Cluster): Promise<Endpoint[]> {
  await cluster.connect();
  // A cluster that is still being formed answers, but names no node for some keys, now or later.
  if (cluster.slots.filter(Boolean).length < CLUSTER_SLOTS) {
    throw new Error('some slots of the cluster have no node');
  }
  const ranges = await cluster.sendCommand<SlotRange[]>('any key', false, ['CLUSTER', 'SLOTS']);
  const nodes = ranges.flatMap(([, , ...some]) => some.map(([host, port]) => ({ host, port })));
  return [...new Map(nodes.map((node) => [`${node.host}:${node.port}`, node])).values()];
}

function clusterOptions(url: string, first: Endpoint): Parameters<typeof createCluster>[0] {
  const { username, password } = new URL(url);
  const credentials = {
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
  };
  const socketTo = (node: Endpoint): Endpoint => ({ ...node, ...tlsFor(url, node.host) });
  // Nodes reconnect by themselves, so that those which are up serve while another stays down.
  const socket = { ...ONE_TRY, reconnectStrategy: RETRY_MS };
  return {
    rootNodes: [{ socket: socketTo(first) }],
    nodeAddressMap: (address) => socketTo(splitAddress(address)),
    defaults: { ...FAIL_FAST, ...credentials, socket },
    commandOptions: COMMAND_OPTIONS,
  };
}

/**
 * Node sends no server name unless it is given one. A node that is known only by its IP address is
 * sent the URL's name, and may have a certificate for either.
 */
function tlsFor(url: string, host: string): (ConnectionOptions & { tls: true }) | undefined {
  if (new URL(url).protocol !== 'rediss:') return undefined;
  const servername = [host, endpointOf(url).host].find((name) => !isIP(name));
  return {
    tls: true,
    servername,
    checkServerIdentity: (name, certificate) =>
      checkServerIdentity(host, certificate) && checkServerIdentity(name, certificate),
  };
}

function endpointOf(url: string): Endpoint {
  const { hostname, port } = new URL(url);
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || DEFAULT_PORT) };
}

function splitAddress(address: string): Endpoint {
  const colon = address.lastIndexOf(':');
  return { host: address.slice(0, colon), port: Number(address.slice(colon + 1)) };
}

/** The address without its password. */
export function hostOf(url: string): string {
  return new URL(url).host;
}

import type { Redis } from 'ioredis';

/** Every key begins with it. A run's keys go on with the run's id, which is also the name of its BullMQ queue. */
export const PREFIX = 'nimonspoli';
/** A channel on which workers hear that a run has begun or ended, sooner than they would notice. */
export const RUNS_CHANNEL = `${PREFIX}:news`;
/** A hash of each run's product version, by its id. */
const RUNS = `${PREFIX}:runs`;

/** How often a coordinator renews its lease, and a worker says that it is there. */
export const BEAT_MS = 1000;
/** A run whose lease has lapsed is taken for dead, and whoever notices removes it. */
const LEASE_MS = 10_000;
/** If nobody is left to notice, its keys expire. */
const EXPIRY_MS = 60_000;

/**
 * The start of every script. BullMQ gives its keys no expiry, and cannot remove a queue on a condition, so they are
 * named here. Its other keys are for features that we do not use.
 */
const PRELUDE = `
  local call = redis.call
  local function key(run, name) return '${PREFIX}:' .. run .. ':' .. name end
  local NAMES = { 'inbox', 'wait', 'active', 'marker', 'id', 'meta', 'events' }
  local function isLive(run) return call('EXISTS', key(run, 'lease')) == 1 end
  local function jobs(run, list) return ipairs(call('LRANGE', key(run, list), 0, -1)) end
  local function keep(run, name) call('PEXPIRE', key(run, name), ${EXPIRY_MS}) end
  local function keepQueue(run) for _, name in ipairs(NAMES) do keep(run, name) end end
  local function remove(run)
    for _, list in ipairs({ 'wait', 'active' }) do
      for _, id in jobs(run, list) do call('DEL', key(run, id), key(run, id .. ':lock')) end
    end
    for _, name in ipairs(NAMES) do call('DEL', key(run, name)) end
    call('DEL', key(run, 'lease'))
    call('HDEL', '${RUNS}', run)
  end
  local run = ARGV[1]`;

const LIST = `
  local live = {}
  for _, run in ipairs(call('HKEYS', '${RUNS}')) do
    if isLive(run) then table.insert(live, { run, call('HGET', '${RUNS}', run) }) else remove(run) end
  end
  return live`;

/** An active job with no lock is a dead worker's. Nobody reads BullMQ's events, so they are dropped. */
const RENEW = `
  local isNew = not isLive(run)
  call('SET', key(run, 'lease'), 1, 'PX', ${LEASE_MS})
  call('HSET', '${RUNS}', run, ARGV[2])
  call('PEXPIRE', '${RUNS}', ${EXPIRY_MS})
  if isNew then redis.pcall('PUBLISH', '${RUNS_CHANNEL}', '') end
  local queued = {}
  for _, list in ipairs({ 'wait', 'active' }) do
    for _, id in jobs(run, list) do
      keep(run, id)
      if call('EXISTS', key(run, list == 'wait' and id or id .. ':lock')) == 1 then
        table.insert(queued, id)
      else
        call('LREM', key(run, list), 0, id)
        call('DEL', key(run, id))
      end
    end
  end
  call('DEL', key(run, 'events'))
  keepQueue(run)
  return { queued, call('LLEN', key(run, 'inbox')) }`;

const TELL = `if isLive(run) then call('RPUSH', key(run, 'inbox'), ARGV[2]) keepQueue(run) end`;
const END = `remove(run) redis.pcall('PUBLISH', '${RUNS_CHANNEL}', '')`;

const MESSAGES_AT_ONCE = 256;

function script(redis: Redis, body: string, ...args: (string | Buffer)[]): Promise<unknown> {
  return redis.eval(`${PRELUDE}\n${body}`, 0, ...args);
}

/**
 * Extends one of BullMQ's scripts, so that the keys which it makes get their expiry in the same step. A job that it
 * has just added or started is at one end of its list.
 */
export function withExpiry(lua: string): string {
  return `local function bullmq()\n${lua}\nend
    local result = bullmq()
    ${PRELUDE}
    run = string.match(KEYS[1], '^${PREFIX}:([^:]+)')
    for _, list in ipairs({ 'wait', 'active' }) do
      for _, place in ipairs({ 0, -1 }) do
        local id = call('LINDEX', key(run, list), place)
        if id then keep(run, id) end
      end
    end
    keepQueue(run)
    return result`;
}

/** The product version of each live run, by its id. Dead runs are removed on the way. */
export async function liveRuns(redis: Redis): Promise<Map<string, string>> {
  return new Map((await script(redis, LIST)) as [string, string][]);
}

/** What Redis holds of one run: its lease, its queue of batches, and an inbox of messages from its workers. */
export class RunStore {
  readonly id: string;
  readonly #redis: Redis;

  constructor(redis: Redis, id: string) {
    this.#redis = redis;
    this.id = id;
  }

  /**
   * Announces the run, or keeps it alive. It tells which jobs wait or have a living worker, and whether more messages
   * are unread than one trip will fetch.
   */
  async renew(version: string): Promise<{ queued: Set<string>; behind: boolean }> {
    const [queued, unread] = (await script(this.#redis, RENEW, this.id, version)) as [string[], number];
    return { queued: new Set(queued), behind: unread > MESSAGES_AT_ONCE };
  }

  /** Leaves a message for the coordinator, unless the run has ended. */
  async tell(message: Buffer): Promise<void> {
    await script(this.#redis, TELL, this.id, message);
  }

  /** Waits a beat at most for messages. It blocks the connection that it is given. */
  async takeMessages(listener: Redis): Promise<Buffer[]> {
    const inbox = `${PREFIX}:${this.id}:inbox`;
    const [first, more] = await Promise.all([
      listener.blpopBuffer(inbox, BEAT_MS / 1000),
      listener.lpopBuffer(inbox, MESSAGES_AT_ONCE),
    ]);
    return [...(first?.slice(1) ?? []), ...(more ?? [])];
  }

  async end(): Promise<void> {
    await script(this.#redis, END, this.id);
  }
}

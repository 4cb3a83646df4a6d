import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FAULT_KINDS } from '../../../agents/fault.js';
import { groupedIn } from '../../messages/language.js';
import type { Api } from '../page/api.js';
import { Alert, Button, classes, Select, Sheet, Waiting } from '../page/controls.js';
import { useLoaded, usePage } from '../page/hooks.js';
import { VIEWER } from './messages.js';
import type { GameRow, GamesPage, RunSummary, Served } from './protocol.js';

/**
 * The address's query, so that Back and a reload keep it: the `run` of a study, the filters, the page (`from` a game or
 * `before` one), and the game that was last `seen`.
 */
export type Query = Readonly<Record<string, string | undefined>>;

const PAGE = 50;

export function addressOf(query: Query, game?: number): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#run${game === undefined ? '' : `/${game}`}?${new URLSearchParams(given)}`;
}

/** Asks until `limit` games fit, or the run ends. The server reports back now and then, and `onPage` hears of it. */
export async function search(
  api: Api,
  query: Query,
  limit: number,
  signal?: AbortSignal,
  onPage?: (page: GamesPage) => void,
): Promise<GamesPage> {
  const way = query.before ? 'before' : 'from';
  let page: GamesPage = { games: [], next: Number(query[way] || 1) };
  while (page.next !== null && page.games.length < limit) {
    onPage?.(page);
    const asked = { ...query, [way]: page.next, limit: limit - page.games.length };
    const { games, next } = await api.get<GamesPage>('run/games', asked, signal);
    page = { games: [...page.games, ...games], next };
  }
  return page;
}

export function GameList({ served, query }: { readonly served: Served; readonly query: Query }): VNode {
  const { text, lang, api } = usePage(VIEWER);
  const { folder, runs } = served;
  const loaded = useLoaded((signal) => api.get<RunSummary>('run/about', { run: query.run }, signal), [query.run]);
  const { value: run } = loaded;
  const report = (label: string, name?: string): VNode => (
    <a href={`/api/run/report${name ? `?${new URLSearchParams({ run: name })}` : ''}`}>{label}</a>
  );
  return (
    <section class="card sheet wide">
      <h2>{folder}</h2>
      <p class="row">
        {runs.length > 1 && (
          <Select
            label={text.filters.run}
            value={query.run ?? runs[0]}
            options={runs.map((name) => [name, name])}
            onChange={(name) => location.assign(addressOf({ run: name }))}
          />
        )}
        {run && <span>{text.runOf(groupedIn(run.games, lang), run.game)}</span>}
        {report(text.report, query.run ?? runs[0])}
        {runs.length > 0 && report(text.studyReport)}
      </p>
      {run ? <Filters run={run} query={query} /> : <Waiting on={loaded} />}
      {run && <Games key={addressOf(query)} run={run} query={query} />}
    </section>
  );
}

interface Props {
  readonly run: RunSummary;
  readonly query: Query;
}

function goTo(query: Query, changes: Query): void {
  location.assign(addressOf({ ...query, from: '', before: '', seen: '', ...changes }));
}

function Filters({ run, query }: Props): VNode {
  const { text, lang } = usePage(VIEWER);
  const select = (key: keyof typeof text.filters, options: (readonly [string, string])[]): VNode => (
    <Select
      label={text.filters[key]}
      value={query[key] ?? ''}
      options={[['', text.all], ...options]}
      onChange={(value) => goTo(query, { [key]: value, ...(key === 'agent' && value === '' && { result: '' }) })}
    />
  );
  const agents = run.agents.map((name) => [name, name] as const);
  const endings = run.endings.map((end) => [end, run.endingWords[lang]?.[end] ?? end] as const);
  return (
    <p class="row">
      {select('agent', agents)}
      {query.agent && select('result', Object.entries(text.results))}
      {select('winner', agents)}
      {select('end', endings)}
      {select('fault', [['any', text.anyFault], ...FAULT_KINDS.map((kind) => [kind, text.faultName(kind)] as const)])}
      <label class="field">
        {text.filters.from}
        <input
          type="number"
          min="1"
          defaultValue={query.from}
          key={query.from}
          onChange={({ currentTarget }) => currentTarget.reportValidity() && goTo(query, { from: currentTarget.value })}
        />
      </label>
    </p>
  );
}

/** One page of the games that fit. */
function Games({ run, query }: Props): VNode {
  const { text, lang, api } = usePage(VIEWER);
  const [partial, setPartial] = useState<GamesPage>();
  const { value: found, error } = useLoaded((signal) => search(api, query, PAGE, signal, setPartial));
  const { games: unsorted = [], next = null } = found ?? partial ?? {};
  const games = unsorted.toSorted((a, b) => a.number - b.number);
  const seen = Number(query.seen);

  useEffect(() => {
    if (found === undefined) return;
    const link = document.getElementById(`game-${seen}`);
    // The replays may have led on past this page, and an earlier page that is not full must be the first one.
    if (seen && !link) location.replace(addressOf({ ...query, before: '', from: query.seen }));
    else if (query.before && games.length < PAGE) location.replace(addressOf({ ...query, before: '' }));
    link?.scrollIntoView({ block: 'center' });
    link?.focus();
  }, [found]);

  const rows = games.map(({ number, seats, rounds, end }) => {
    const ranks = seats.filter(({ agent }) => agent === query.agent).map(({ rank }) => rank);
    return [
      <a
        key="link"
        id={`game-${number}`}
        href={addressOf({ ...query, seen: '' }, number)}
        aria-current={number === seen}
        onClick={() => history.replaceState(null, '', addressOf({ ...query, seen: String(number) }))}
      >
        {text.game(groupedIn(number, lang))}
      </a>,
      <Seats key="seats" seats={seats} />,
      groupedIn(rounds, lang),
      run.endingWords[lang]?.[end] ?? end,
      ...(query.agent ? [ranks.sort().join(', ')] : []),
    ];
  });
  const columns = [...text.gameColumns, ...(query.agent ? [text.rankOf(query.agent)] : [])];
  const before = query.before ? next : Number(query.from) > 1 && query.from;
  const from = query.before || next;
  return (
    <>
      <Alert>{error}</Alert>
      <div class="scrolls games">{rows.length > 0 && <Sheet columns={columns} rows={rows} align="llrlr" />}</div>
      {!found && !error && <p role="status">{text.searching(groupedIn(next ?? 1, lang))}</p>}
      {found && rows.length === 0 && <p role="status">{text.noGames}</p>}
      {found && (
        <p class="row">
          {before && <Button onClick={() => goTo(query, { before: String(before) })}>{text.earlierGames}</Button>}
          {from && <Button onClick={() => goTo(query, { from: String(from) })}>{text.laterGames}</Button>}
        </p>
      )}
    </>
  );
}

export function Seats({ seats }: Pick<GameRow, 'seats'>): VNode {
  const { text } = usePage(VIEWER);
  return (
    <ol class="seats">
      {seats.map(({ agent, won, rank, fault }, seat) => (
        <li key={seat} class={classes({ won, fault })}>
          {agent} <b>{won ? `★ ${text.results.won}` : text.rank(rank)}</b>
          {fault && <b> ! {text.faultName(fault)}</b>}
        </li>
      ))}
    </ol>
  );
}

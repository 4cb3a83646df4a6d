import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../../support/text.js';
import { Alert, Button, classes, Select, Sheet } from '../page/controls.js';
import { type Tab, useLoaded, usePage } from '../page/hooks.js';
import { VIEWER } from './messages.js';
import type { GameRow, GamesPage, RunSummary } from './protocol.js';

/** A search goes on until it has found this many. */
const ENOUGH = 50;

/** The list of a run's games, and at `#run/NUMBER` one of them. */
export function viewerTab(Replay: (props: { number: number; query: string }) => VNode): Tab<RunSummary> {
  return {
    name: 'run',
    service: 'run',
    preferred: true,
    words: VIEWER,
    Screen: ({ about, path, query }) =>
      path ? <Replay key={path} number={Number(path)} query={query} /> : <GameList run={about} query={query} />,
  };
}

/** The filters are the address's `query`, so Back and a reload keep them. */
function GameList({ run, query }: { readonly run: RunSummary; readonly query: string }): VNode {
  const { text, lang, api } = usePage(VIEWER);
  const filters = Object.fromEntries(new URLSearchParams(query));
  const [found, setFound] = useState<GamesPage>();
  const { value: finished, error } = useLoaded(
    async (signal) => {
      let page: GamesPage = { games: [], next: Number(filters.from ?? 1) };
      setFound(page);
      while (page.next !== null && page.games.length < ENOUGH) {
        const { games, next } = await api.get<GamesPage>('run/games', { ...filters, from: page.next }, signal);
        page = { games: [...page.games, ...games], next };
        setFound(page);
      }
      return page;
    },
    [query],
  );

  function filter(changes: Record<string, string>): void {
    const kept = Object.entries({ ...filters, from: '', ...changes }).filter(([, value]) => value !== '');
    location.hash = `run?${new URLSearchParams(kept)}`;
  }

  const select = (key: 'winner' | 'end' | 'fault', values: readonly string[]): VNode => (
    <Select
      label={text.filters[key]}
      value={filters[key] ?? ''}
      options={[
        ['', text.all],
        ...values.map((value) => [value, key === 'fault' && value === 'any' ? text.anyFault : value] as const),
      ]}
      onChange={(value) => filter({ [key]: value })}
    />
  );
  const count = (number: number): string => grouped(number, lang === 'id' ? '.' : ',');
  const { games = [], next = null } = found ?? {};
  const searching = error === undefined && (found === undefined || found !== finished);
  const rows = games.map(({ number, seats, rounds, end }) => [
    <a key="link" href={`#run/${number}?${query}`}>
      {text.game(count(number))}
    </a>,
    <Seats key="seats" seats={seats} />,
    rounds,
    end,
  ]);
  return (
    <section class="card sheet wide">
      <h2>{run.folder}</h2>
      <p>{text.runOf(count(run.games), run.game)}</p>
      <p class="row">
        {select('winner', run.agents)}
        {select('end', run.endings)}
        {select('fault', ['any', ...run.faults])}
        <label class="field">
          {text.filters.from}
          <input
            type="number"
            min="1"
            defaultValue={filters.from ?? 1}
            key={filters.from}
            onChange={(event) => filter({ from: event.currentTarget.value })}
          />
        </label>
      </p>
      <Alert>{error}</Alert>
      <div class="scrolls">{rows.length > 0 && <Sheet columns={text.gameColumns} rows={rows} align="llrl" />}</div>
      {searching && <p role="status">{text.searching(count(next ?? 1))}</p>}
      {!searching && !error && rows.length === 0 && <p role="status">{text.noGames}</p>}
      {!searching && next !== null && <Button onClick={() => filter({ from: String(next) })}>{text.more}</Button>}
    </section>
  );
}

function Seats({ seats }: Pick<GameRow, 'seats'>): VNode {
  const { text } = usePage(VIEWER);
  return (
    <ol class="seats">
      {seats.map(({ agent, won, fault }, seat) => (
        <li key={seat} class={classes({ won, fault })}>
          {agent}
          {won && <b> ★ {text.won}</b>}
          {fault && <b> ! {fault}</b>}
        </li>
      ))}
    </ol>
  );
}

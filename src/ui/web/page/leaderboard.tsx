import type { VNode } from 'preact';
import { LEADERBOARD, leaderboardRows } from '../../messages/leaderboard.js';
import type { LeaderboardPage } from '../protocol.js';
import { Alert, Sheet, Waiting } from './controls.js';
import { type Tab, useLoaded, usePage } from './hooks.js';

export const leaderboardTab: Tab = { name: 'leaderboard', words: LEADERBOARD, Screen: Leaderboard };

function Leaderboard(): VNode {
  const { api, lang, text } = usePage(LEADERBOARD);
  const loaded = useLoaded(() => api.get<LeaderboardPage>('leaderboard'));
  if (loaded.value === undefined) return <Waiting on={loaded} />;
  const { profiles, warnings } = loaded.value;
  const { title, columns, empty } = text;
  const games = [...new Set(profiles.map(({ game }) => game))].sort();
  return (
    <section class="card sheet">
      <h2>{title}</h2>
      <Alert>{warnings.join(' ')}</Alert>
      {games.length === 0 && <p>{empty}</p>}
      {games.map((game) => {
        const players = profiles.filter((profile) => profile.game === game);
        return (
          <section key={game} class="stacks">
            <h3>{game}</h3>
            <Sheet columns={columns} rows={leaderboardRows(players, lang)} align="rwlrrrr" />
          </section>
        );
      })}
    </section>
  );
}

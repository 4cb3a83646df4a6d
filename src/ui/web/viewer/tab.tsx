import type { VNode } from 'preact';
import { Waiting } from '../page/controls.js';
import { type Tab, useLoaded, usePage } from '../page/hooks.js';
import { GameList, type Query } from './list.js';
import { VIEWER } from './messages.js';
import { Links, Player } from './player.js';
import type { Replay, Served } from './protocol.js';
import { Narration, type ViewProps } from './replay.js';

type Views = Readonly<Record<string, (props: ViewProps<never>) => VNode>>;

/** The list of a run's games, and at `#run/NUMBER` one of them: in its game's view, or else as its narration. */
export function viewerTab(views: Views): Tab<Served> {
  return {
    name: 'run',
    service: 'run',
    preferred: true,
    words: VIEWER,
    Screen({ about, path, query: typed }) {
      const { step, ...query } = Object.fromEntries(new URLSearchParams(typed));
      if (!path) return <GameList served={about} query={query} />;
      return (
        <Game key={`${path}?${typed}`} views={views} number={Number(path)} start={Number(step) || 0} query={query} />
      );
    },
  };
}

interface GameProps {
  readonly views: Views;
  readonly number: number;
  readonly start: number;
  readonly query: Query;
}

function Game({ views, number, start, query }: GameProps): VNode {
  const { text, lang, api } = usePage(VIEWER);
  const loaded = useLoaded((signal) => api.get<Replay>(`run/games/${number}`, { run: query.run }, signal), [lang]);
  const { value: replay } = loaded;
  if (replay === undefined) {
    return (
      <div class="narration">
        <Links number={number} query={query} />
        <Waiting on={loaded}>{text.replaying}</Waiting>
      </div>
    );
  }
  const View = (Object.hasOwn(views, replay.game) ? views[replay.game] : Narration) as typeof Narration;
  return <Player replay={replay} View={View} start={start} query={query} />;
}

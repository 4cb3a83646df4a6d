import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Event } from '../../../engine/nimonspoli/events.js';
import type { NimonspoliSetup } from '../../../engine/nimonspoli/rules.js';
import { usePage } from '../../../ui/web/page/hooks.js';
import { VIEWER } from '../../../ui/web/viewer/messages.js';
import type { Replay } from '../../../ui/web/viewer/protocol.js';
import { Forfeited, storyAt, type ViewProps } from '../../../ui/web/viewer/replay.js';
import { narrate } from '../messages/narration.js';
import { Board } from './board/board.js';
import { CashChart } from './board/chart.js';
import { SceneContext } from './board/context.js';
import { Players, Result } from './board/players.js';
import { Latest, Story } from './board/story.js';
import type { Scene } from './protocol.js';
import { PageWording } from './wording.js';

/** A game of a run on the table, with nothing hidden. */
export function TableReplay({ replay, at, controls, links }: ViewProps<Replay<Event, Scene>>): VNode {
  const { text, lang } = usePage(VIEWER);
  const { row, names, steps } = replay;
  const { outcome } = steps[at];
  const scenes = useMemo(() => scenesOf(replay), [replay]);
  const words = new PageWording(replay.setup as NimonspoliSetup, names, lang);
  const players = names.map((name, seat) => ({ name, agent: row.seats[seat].agent }));
  const story = storyAt(replay, at, text, ({ events }) =>
    events.map((event) => {
      const line = narrate(words, event, true);
      return event.type === 'turn' ? { kind: 'turn', seat: event.seat, text: line } : { kind: 'event', text: line };
    }),
  );
  return (
    <SceneContext.Provider value={{ words, players, scene: scenes[at] }}>
      <div class="table replay">
        <Board>
          <section class="card">
            <CashChart scenes={scenes} at={at} />
            {controls}
          </section>
          <Latest lines={story} />
        </Board>
        <aside>
          {links}
          {outcome ? (
            <section class="card result">
              <Result
                outcome={outcome}
                heading={row.seats.some(({ fault }) => fault) && <Forfeited replay={replay} />}
              />
            </section>
          ) : (
            <Players />
          )}
          <Story lines={story} />
        </aside>
      </div>
    </SceneContext.Provider>
  );
}

function scenesOf({ steps }: Replay<Event, Scene>): Scene[] {
  let scene = {} as Scene;
  return steps.map(({ changes }) => {
    scene = { ...scene, ...changes };
    return scene;
  });
}

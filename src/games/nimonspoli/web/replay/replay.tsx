import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { grouped, printable } from '../../../../support/text.js';
import { Alert, Button, PAUSES, PaceSelect, Waiting } from '../../../../ui/web/page/controls.js';
import { useChoice, useLoaded, usePage } from '../../../../ui/web/page/hooks.js';
import { VIEWER, type ViewerMessages } from '../../../../ui/web/viewer/messages.js';
import { narrate } from '../../messages/narration.js';
import { Wording } from '../../messages/wording.js';
import { Board } from '../board/board.js';
import { SceneContext } from '../board/context.js';
import { Icon } from '../board/pieces.js';
import { Players, Result } from '../board/players.js';
import { Latest, Story, type Told } from '../board/story.js';
import type { Scene } from '../protocol.js';
import { CashChart } from './chart.js';
import type { Reel } from './steps.js';

const PACES = ['slow', 'normal', 'fast'] as const;
const STEPS_TOLD = 40;

interface Props {
  readonly number: number;
  /** The list's filters, to go back to. */
  readonly query: string;
}

export function Replay({ number, query }: Props): VNode {
  const { text, api } = usePage(VIEWER);
  const loaded = useLoaded((signal) => api.get<Reel>(`run/games/${number}`, {}, signal));
  if (loaded.value === undefined) return <Waiting on={loaded}>{text.replaying}</Waiting>;
  return <Projector reel={loaded.value} number={number} query={query} />;
}

function Projector({ reel, number, query }: Props & { readonly reel: Reel }): VNode {
  const { text, lang } = usePage(VIEWER);
  const { steps, players } = reel;
  const last = steps.length - 1;
  const scenes = useMemo(() => scenesOf(reel), [reel]);
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [pace, setPace] = useChoice('replay-pace', PACES, 'normal');
  const running = playing && at < last;
  useEffect(() => {
    // An auction has many steps, in which little happens.
    const pause = PAUSES[pace] / (scenes[at].question === 'bid' ? 5 : 1);
    const timer = running ? setTimeout(() => setAt(at + 1), pause) : undefined;
    return () => clearTimeout(timer);
  }, [running, at, pace]);

  const names = players.map(({ name }) => name);
  const words = new Wording(reel.setup, names, lang);
  const story = storyAt(reel, at, words, text);
  const count = (value: number): string => grouped(value, words.text.terms.separator);
  const startsTurn = (step: number): boolean => steps[step].events.some(({ type }) => type === 'turn');
  const goTo = (find: (from: number) => number): void => {
    setPlaying(false);
    setAt((from) => Math.max(0, Math.min(last, find(from))));
  };
  const toTurn = (by: number) => (from: number) => {
    let step = from + by;
    while (step > 0 && step < last && !startsTurn(step)) step += by;
    return step;
  };
  const mover = (name: keyof ViewerMessages['reel'], shortcut: string, find: (from: number) => number): VNode => (
    <Button label={text.reel[name]} shortcut={shortcut} onClick={() => goTo(find)}>
      <Icon name={name} />
    </Button>
  );
  const playOrPause = (): void => {
    if (at === last) setAt(0);
    setPlaying(!running);
  };

  return (
    <SceneContext.Provider value={{ words, players, scene: scenes[at] }}>
      <div class="table replay">
        <Board>
          <section class="card projector">
            <CashChart scenes={scenes} at={at} />
            <input
              type="range"
              max={last}
              value={at}
              aria-label={text.position}
              onInput={({ currentTarget: { valueAsNumber } }) => goTo(() => valueAsNumber)}
            />
            <p class="row">
              {mover('first', 'Home', () => 0)}
              {mover('backTurn', 'PageUp', toTurn(-1))}
              {mover('back', 'ArrowLeft', (from) => from - 1)}
              <Button primary shortcut="p" onClick={playOrPause}>
                {running ? text.pause : text.play}
              </Button>
              {mover('step', 'ArrowRight', (from) => from + 1)}
              {mover('turn', 'PageDown', toTurn(1))}
              {mover('last', 'End', () => last)}
            </p>
            <small>{text.stepOf(count(at), count(last))}</small>
          </section>
          <Latest lines={story} />
        </Board>
        <aside>
          <section class="card tools">
            <p class="row small">
              <b>{text.game(count(number))}</b>
              <a href={`#run?${query}`}>{text.allGames}</a>
              <PaceSelect paces={PACES} value={pace} onChange={setPace} />
            </p>
            <Alert>{[!reel.matches && text.mismatch, ...reel.warnings].filter(Boolean).join(' ')}</Alert>
          </section>
          {at === last ? (
            <section class="card result">
              <Result outcome={reel.outcome} />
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

function scenesOf({ steps }: Reel): Scene[] {
  let scene = {} as Scene;
  return steps.map(({ changes }) => {
    scene = { ...scene, ...changes };
    return scene;
  });
}

/** The latest steps, with nothing hidden, and each decision's reason before what came of it. */
function storyAt({ steps, standIn }: Reel, at: number, words: Wording, text: ViewerMessages): Told[] {
  const first = Math.max(0, at - STEPS_TOLD);
  return steps.slice(first, at + 1).flatMap(({ seat, reason, faults = [], events }, offset) => {
    const lines: Omit<Told, 'key'>[] = faults.map((fault) => ({
      kind: 'alert',
      text: text.forfeits(words.name(fault.seat), fault.kind, printable(fault.message), standIn),
    }));
    if (seat !== undefined && reason !== undefined) {
      lines.push({ kind: 'reason', text: `${words.name(seat)}: ${printable(reason)}` });
    }
    for (const event of events) {
      const line = narrate(words, event, true);
      lines.push(
        event.type === 'turn' ? { kind: 'turn', seat: event.seat, text: line } : { kind: 'event', text: line },
      );
    }
    return lines.map((line, place) => ({ ...line, key: `${first + offset}.${place}` }));
  });
}

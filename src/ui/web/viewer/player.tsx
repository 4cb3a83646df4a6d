import type { RenderableProps, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../support/errors.js';
import { groupedIn } from '../../messages/language.js';
import { Alert, Button, PAUSES, PaceSelect } from '../page/controls.js';
import { useChoice, usePage } from '../page/hooks.js';
import { addressOf, type Query, search } from './list.js';
import { VIEWER } from './messages.js';
import type { Replay } from './protocol.js';
import type { ViewProps } from './replay.js';

const PACES = ['slow', 'normal', 'fast'] as const;
/** Browsers refuse a page that rewrites its address at every step of a dragged slider. */
const ADDRESS_DELAY_MS = 150;

/** The key and the icon of each button that moves through the game. */
const MOVES = {
  first: ['Home', 'M5 5v14M19 5l-9 7 9 7z'],
  backTurn: ['PageUp', 'm11 6-6 6 6 6M19 6l-6 6 6 6'],
  back: ['ArrowLeft', 'm15 6-6 6 6 6'],
  step: ['ArrowRight', 'm9 6 6 6-6 6'],
  turn: ['PageDown', 'm13 6 6 6-6 6M5 6l6 6-6 6'],
  last: ['End', 'M19 5v14M5 5l9 7-9 7z'],
};

interface PlayerProps {
  readonly replay: Replay;
  readonly View: (props: ViewProps) => VNode;
  /** The step to begin at. */
  readonly start: number;
  readonly query: Query;
}

/** Steps through a replay, by its buttons, its keys or the clock. */
export function Player({ replay, View, start, query }: PlayerProps): VNode {
  const { text, lang } = usePage(VIEWER);
  const { steps, names, row } = replay;
  const last = steps.length - 1;
  const within = (step: number): number => Math.max(0, Math.min(last, Math.trunc(step)));
  const [at, setAt] = useState(within(start));
  const [playing, setPlaying] = useState(false);
  const [pace, setPace] = useChoice('replay-pace', PACES, 'normal');
  const running = playing && at < last;
  useReplayKeys();

  useEffect(() => {
    // An auction has many steps, in which little happens.
    const brief = steps[at + 1]?.events.every(({ type }) => type === 'bid' || type === 'passed');
    const timer = running ? setTimeout(() => setAt(at + 1), PAUSES[pace] / (brief ? 5 : 1)) : undefined;
    return () => clearTimeout(timer);
  }, [running, at, pace]);

  useLayoutEffect(() => {
    const address = addressOf({ ...query, step: at > 0 ? String(at) : '' }, row.number);
    const timer = setTimeout(() => history.replaceState(null, '', address), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [at]);

  const goTo = (find: (from: number) => number): void => {
    setPlaying(false);
    setAt((from) => within(find(from)));
  };
  // In a game with no turns, such as rps, each step that tells something counts as one.
  const hasTurns = steps[0].events.some(({ type }) => type === 'turn');
  const toTurn = (by: number) => (from: number) => {
    let step = from + by;
    while (steps[step] && !steps[step].events.some(({ type }) => !hasTurns || type === 'turn')) step += by;
    return step;
  };
  const mover = (name: keyof typeof MOVES, find: (from: number) => number): VNode => (
    <Button label={text.moves[name]} shortcut={MOVES[name][0]} onClick={() => goTo(find)}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={MOVES[name][1]} />
      </svg>
    </Button>
  );
  const playOrPause = (): void => {
    if (at === last) setAt(0);
    setPlaying(!running);
  };
  const forfeits = steps.flatMap(({ faults = [] }, step) =>
    faults.map(({ seat }) => ({ step, label: text.forfeitAt(names[seat], groupedIn(step, lang)) })),
  );

  const controls = (
    <div class="transport">
      <div class="slider">
        <input
          type="range"
          max={last}
          value={at}
          aria-label={text.position}
          onInput={({ currentTarget: { valueAsNumber } }) => goTo(() => valueAsNumber)}
        />
        {forfeits.map(({ step, label }) => (
          <button
            key={label}
            type="button"
            class="forfeit"
            style={{ '--at': step / Math.max(1, last) }}
            aria-label={label}
            title={label}
            onClick={() => goTo(() => step)}
          >
            !
          </button>
        ))}
      </div>
      <p class="row">
        {mover('first', () => 0)}
        {mover('backTurn', toTurn(-1))}
        {mover('back', (from) => from - 1)}
        <Button primary shortcut="p" onClick={playOrPause}>
          {running ? text.pause : text.play}
        </Button>
        {mover('step', (from) => from + 1)}
        {mover('turn', toTurn(1))}
        {mover('last', () => last)}
      </p>
      <small>{text.stepOf(groupedIn(at, lang), groupedIn(last, lang))}</small>
    </div>
  );
  const links = (
    <Links number={row.number} query={query}>
      <PaceSelect paces={PACES} value={pace} onChange={setPace} />
      {forfeits.map(({ label }) => (
        <small key={label} class="forfeited">
          {label}
        </small>
      ))}
    </Links>
  );
  return <View replay={replay} at={at} controls={controls} links={links} />;
}

/** The slider, a list of choices and the board's tiles would each keep these keys for themselves, once they have the focus. */
function useReplayKeys(): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
      const button = document.querySelector<HTMLElement>(`main [aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
      if (button === null) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat || /^(Arrow|Page)/.test(event.key)) button.click();
    };
    addEventListener('keydown', press, { capture: true });
    return () => removeEventListener('keydown', press, { capture: true });
  }, []);
}

/** The links to the list, and to the games on either side that fit its filters. */
export function Links({ number, query, children }: RenderableProps<{ number: number; query: Query }>): VNode {
  const { text, lang, api } = usePage(VIEWER);
  const [notice, setNotice] = useState<string>();
  const leaving = useRef(new AbortController());
  useEffect(() => () => leaving.current.abort(), []);

  async function openNeighbour(page: Query): Promise<void> {
    try {
      const { games } = await search(
        api,
        { ...query, from: undefined, before: undefined, ...page },
        1,
        leaving.current.signal,
      );
      if (games.length > 0) location.assign(addressOf(query, games[0].number));
      else setNotice(text.noMore);
    } catch (error) {
      setNotice(messageOf(error));
    }
  }

  return (
    <section class="card tools links">
      <p class="row small">
        <b>{text.game(groupedIn(number, lang))}</b>
        <a href={addressOf({ ...query, seen: String(number) })}>{text.allGames}</a>
      </p>
      <p class="row small">
        <Button shortcut="b" onClick={() => openNeighbour({ before: String(number) })}>
          {text.earlierGame}
        </Button>
        <Button shortcut="n" onClick={() => openNeighbour({ from: String(number + 1) })}>
          {text.laterGame}
        </Button>
        {children}
      </p>
      <Alert>{notice}</Alert>
    </section>
  );
}

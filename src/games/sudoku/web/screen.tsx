import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Level } from '../../../engine/sudoku/generator.js';
import { messageOf } from '../../../support/errors.js';
import { isRefusal } from '../../../ui/web/page/api.js';
import { Alert, Button, Confirm, Dialog, Select, Sheet, submitting, Waiting } from '../../../ui/web/page/controls.js';
import { type Tab, type TabProps, useChoice, useLoaded, usePage } from '../../../ui/web/page/hooks.js';
import { STALE } from '../../../ui/web/protocol.js';
import { type MenuItem, SUDOKU, timeText } from '../messages.js';
import { Grid } from './grid.js';
import { SUDOKU_PAGE } from './messages.js';
import type { ScoresPage, SudokuFrame, SudokuMove } from './service.js';

type Session = NonNullable<SudokuFrame['session']>;

export const sudokuTab: Tab<readonly Level[]> = { name: 'sudoku', service: 'sudoku', words: SUDOKU_PAGE, Screen };

function Screen({ about: levels }: TabProps<readonly Level[]>): VNode {
  const { site, text, lang, api } = usePage(SUDOKU_PAGE);
  const words = SUDOKU[lang];
  const loaded = useLoaded(() => api.get<SudokuFrame>('sudoku'));
  const [level, setLevel] = useChoice('level', levels, levels[0]);
  const [dialog, setDialog] = useState<'scores' | 'help' | 'about'>();
  const [pending, setPending] = useState<{ question: string; act(): void }>();
  const [problem, setProblem] = useState<string>();
  const [name, setName] = useState('');
  const queue = useRef(Promise.resolve());
  if (loaded.value === undefined) return <Waiting on={loaded} />;
  const { session, place } = loaded.value;

  /** In order, however fast the person types. */
  function send(path: string, request: object): void {
    queue.current = queue.current.then(async () => {
      try {
        loaded.set(await api.post(`sudoku/${path}`, request));
        setProblem(undefined);
      } catch (error) {
        if (isRefusal(error, STALE)) loaded.reload();
        setProblem(messageOf(error));
      }
    });
  }

  const deal = (): void => send('deal', { level });
  const move = (made: SudokuMove): void => send('move', { puzzle: session?.puzzle, move: made });
  const item = (which: MenuItem, onClick: () => void): VNode => (
    <Button onClick={onClick}>{words.menu[which][0]}</Button>
  );
  /** Asks first, if the command would throw anything away. */
  const asking = (which: MenuItem, act: () => void) => (): void => {
    const loses =
      session?.status === 'solved' ? session.mayRecord && text.loseTime : session?.entries && text.loseEntries;
    if (loses) setPending({ question: loses(words.menu[which][0]), act });
    else act();
  };
  const toggle = session?.status === 'paused' ? 'resume' : 'pause';
  return (
    <div class="sudoku">
      {session && (
        <section class={`card puzzle ${session.status}`}>
          <Grid
            key={session.puzzle}
            cells={session.cells}
            playing={session.status === 'playing'}
            onEnter={(cell, digit) => move({ type: 'enter', cell, digit })}
          />
        </section>
      )}
      <section class="card">
        {session ? <Heading session={session} /> : <h2>Sudoku</h2>}
        {!session && <p>{words.rules[0]}</p>}
        <p class="row">
          <Select
            label={text.level}
            value={level}
            options={levels.map((one) => [one, words.levels[one]])}
            onChange={setLevel}
          />
          <Button primary={!session} onClick={asking('restart', deal)}>
            {session ? words.menu.restart[0] : text.start}
          </Button>
        </p>
        <p class="row">
          {session && session.status !== 'solved' && item(toggle, () => move({ type: toggle }))}
          {session?.status === 'playing' &&
            item(
              'clear',
              asking('clear', () => move({ type: 'clear' })),
            )}
          {item('scores', () => setDialog('scores'))}
          {item('help', () => setDialog('help'))}
          {item('about', () => setDialog('about'))}
          {session &&
            item(
              'exit',
              asking('exit', () => move({ type: 'exit' })),
            )}
        </p>
        <Alert>{problem}</Alert>
        {session?.mayRecord && (
          <form class="row" onSubmit={submitting(() => move({ type: 'record', name }))}>
            <input
              maxLength={100}
              aria-label={words.yourName}
              placeholder={words.yourName}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
            <Button primary>{text.record}</Button>
          </form>
        )}
        {session && place !== undefined && (
          <>
            <p role="status">{words.placed(name, place, words.levels[session.level])}</p>
            <Scores only={session.level} />
          </>
        )}
      </section>
      {pending && (
        <Confirm
          question={pending.question}
          onYes={() => {
            setPending(undefined);
            pending.act();
          }}
          onNo={() => setPending(undefined)}
        />
      )}
      {dialog && (
        <Dialog title={words.menu[dialog][0]} onClose={() => setDialog(undefined)}>
          {dialog === 'scores' && <Scores />}
          {dialog === 'help' && <p>{[...words.rules, text.sudokuHelp].join(' ')}</p>}
          {dialog === 'help' && <Sheet rows={Object.values(words.menu)} align="ll" />}
          {dialog === 'about' && words.about(site.version).map((line) => <p key={line}>{line}</p>)}
        </Dialog>
      )}
    </div>
  );
}

/** The server keeps the time. Between its answers, the page counts on from the last. */
function Heading({ session }: { readonly session: Session }): VNode {
  const { text, lang } = usePage(SUDOKU_PAGE);
  const words = SUDOKU[lang];
  const { status, level, milliseconds } = session;
  const since = useMemo(() => performance.now(), [session]);
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = status === 'playing' ? setInterval(() => setTick(performance.now()), 250) : undefined;
    return () => clearInterval(timer);
  }, [status]);
  const time = timeText(milliseconds + (status === 'playing' ? performance.now() - since : 0));
  return (
    <>
      <h2>Sudoku, {words.levels[level]}</h2>
      <p class="timer" role="timer" aria-label={text.time}>
        {time}
      </p>
      {status !== 'playing' && <p role="status">{words[status](time)}</p>}
    </>
  );
}

function Scores({ only }: { readonly only?: Session['level'] }): VNode {
  const { lang, api } = usePage(SUDOKU_PAGE);
  const words = SUDOKU[lang];
  const { value, error } = useLoaded(() => api.get<ScoresPage>('sudoku/scores'), [lang]);
  return (
    <>
      <Alert>{error ? words.scoresFailed(error) : value?.warnings.join(' ')}</Alert>
      {value?.levels
        .filter(({ level }) => level === (only ?? level))
        .map(({ level, scores }) => (
          <section key={level}>
            <h3>{words.highScores(words.levels[level])}</h3>
            {scores.length === 0 && <p>{words.noScores}</p>}
            <Sheet
              rows={scores.map(({ name, milliseconds }, at) => [at + 1, name, timeText(milliseconds)])}
              align="lwr"
            />
          </section>
        ))}
    </>
  );
}

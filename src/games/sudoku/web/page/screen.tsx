import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../support/errors.js';
import { isRefusal } from '../../../../ui/web/page/api.js';
import { Alert, Button, Dialog, Select, Sheet, submitting, Waiting } from '../../../../ui/web/page/controls.js';
import { useChoice, useLoaded, usePage } from '../../../../ui/web/page/hooks.js';
import { type ScoresPage, STALE, type SudokuFrame } from '../../../../ui/web/protocol.js';
import type { SudokuMove } from '../../../../ui/web/server/requests.js';
import { type MenuItem, SUDOKU } from '../../messages/messages.js';
import { timeText } from '../../messages/notation.js';
import { Grid } from './grid.js';

type Sitting = NonNullable<SudokuFrame['sitting']>;

export function SudokuScreen(): VNode {
  const { site, text, lang, api } = usePage();
  const words = SUDOKU[lang];
  const loaded = useLoaded(() => api.get<SudokuFrame>('sudoku'));
  const [level, setLevel] = useChoice('level', site.levels, site.levels[0]);
  const [dialog, setDialog] = useState<'scores' | 'help' | 'about'>();
  const [problem, setProblem] = useState<string>();
  const [name, setName] = useState('');
  const queue = useRef(Promise.resolve());
  if (loaded.value === undefined) return <Waiting on={loaded} />;
  const { sitting, place } = loaded.value;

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
  const move = (made: SudokuMove): void => send('move', { puzzle: sitting?.puzzle, move: made });
  const item = (which: MenuItem, onClick: () => void): VNode => (
    <Button onClick={onClick}>{words.menu[which][0]}</Button>
  );
  const toggle = sitting?.status === 'paused' ? 'resume' : 'pause';
  return (
    <div class="sudoku">
      {sitting && (
        <section class={`card puzzle ${sitting.status}`}>
          <Grid
            key={sitting.puzzle}
            cells={sitting.cells}
            onEnter={(cell, digit) => move({ type: 'enter', cell, digit })}
          />
        </section>
      )}
      <section class="card">
        {sitting ? <Heading sitting={sitting} /> : <h2>Sudoku</h2>}
        {!sitting && <p>{words.rules[0]}</p>}
        <p class="row">
          <Select
            label={text.level}
            value={level}
            options={site.levels.map((one) => [one, words.levels[one]])}
            onChange={setLevel}
          />
          <Button primary={!sitting} onClick={deal}>
            {sitting ? words.menu.restart[0] : text.start}
          </Button>
        </p>
        <p class="row">
          {sitting && sitting.status !== 'solved' && item(toggle, () => move({ type: toggle }))}
          {sitting && sitting.status !== 'solved' && item('clear', () => move({ type: 'clear' }))}
          {item('scores', () => setDialog('scores'))}
          {item('help', () => setDialog('help'))}
          {item('about', () => setDialog('about'))}
          {sitting && item('exit', () => move({ type: 'exit' }))}
        </p>
        <Alert>{problem}</Alert>
        {sitting?.mayRecord && (
          <form class="row" onSubmit={submitting(() => move({ type: 'record', name }))}>
            <input
              required
              aria-label={words.yourName}
              placeholder={words.yourName}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
            <Button primary>{text.record}</Button>
          </form>
        )}
        {sitting && place !== undefined && (
          <>
            <p role="status">{words.placed(name, place, words.levels[sitting.level])}</p>
            <Scores only={sitting.level} />
          </>
        )}
      </section>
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
function Heading({ sitting }: { readonly sitting: Sitting }): VNode {
  const { text, lang } = usePage();
  const words = SUDOKU[lang];
  const { status, level, milliseconds } = sitting;
  const since = useMemo(() => performance.now(), [sitting]);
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

function Scores({ only }: { readonly only?: Sitting['level'] }): VNode {
  const { lang, api } = usePage();
  const words = SUDOKU[lang];
  const { value, error } = useLoaded(() => api.get<ScoresPage>('sudoku/scores'));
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
              align="llr"
            />
          </section>
        ))}
    </>
  );
}

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../support/errors.js';
import { isRefusal } from '../../../../ui/web/page/api.js';
import { Alert, Button, PAUSES, type Pace, PaceSelect, Waiting } from '../../../../ui/web/page/controls.js';
import { type Tab, type TabProps, useChoice, useLoaded, usePage, usePolling } from '../../../../ui/web/page/hooks.js';
import { STALE } from '../../../../ui/web/protocol.js';
import { Board } from '../board/board.js';
import { SceneContext } from '../board/context.js';
import { Token } from '../board/pieces.js';
import { Players, Result } from '../board/players.js';
import { Latest, Story } from '../board/story.js';
import { PAGE_TEXT } from '../messages.js';
import { type Frame, type Lobby, momentOf, type PageRequest } from '../protocol.js';
import { PageWording } from '../wording.js';
import { Build, Mortgage, Redeem, SetDice, UseCard } from './actions.js';
import { ConfirmHint, MatchReview } from './coach.js';
import { type Command, CommandButton, MatchContext } from './controls.js';
import { Help, Log, OwnProperties, Saving } from './dialogs.js';
import { Menu } from './menu.js';
import { Prompt } from './prompt.js';

const PACES = Object.keys(PAUSES) as Pace[];

const DIALOGS: Partial<Record<Command, () => VNode>> = {
  build: Build,
  mortgage: Mortgage,
  redeem: Redeem,
  card: UseCard,
  dice: SetDice,
  hint: ConfirmHint,
  review: MatchReview,
  properties: OwnProperties,
  log: Log,
  help: Help,
};

export const tableTab: Tab<Lobby> = { name: 'table', service: 'match', words: PAGE_TEXT, Screen };

/** The match lives in the server, so a reload finds it as it was, and a page follows what another does to it. */
function Screen({ about }: TabProps<Lobby>): VNode {
  const { api } = usePage(PAGE_TEXT);
  const loaded = useLoaded(() => api.get<Frame | null>('match'));
  const { value: frame, reload } = loaded;
  const current = useRef(frame);
  const playing = useRef(false);
  current.current = frame;
  playing.current = frame ? frame.result === null : playing.current;
  usePolling(async () => {
    const moment = await api.get<string>('match/moment');
    if (current.current === undefined || moment !== momentOf(current.current)) reload();
  });

  /** An answer that was slow to come may be for a match that has been left meanwhile, or for an earlier moment. */
  function advance(next: Frame): void {
    const shown = current.current;
    if (shown?.match === next.match && next.version >= shown.version) loaded.set(next);
  }

  function left(): void {
    playing.current = false;
    loaded.set(null);
  }

  if (frame === undefined) return <Waiting on={loaded} />;
  if (frame === null) return <Menu lobby={about} lost={playing.current} onOpen={loaded.set} onStale={reload} />;
  return <Match key={frame.match} frame={frame} onFrame={advance} onStale={reload} onLeft={left} />;
}

interface MatchProps {
  readonly frame: Frame;
  readonly onFrame: (frame: Frame) => void;
  readonly onStale: () => void;
  readonly onLeft: () => void;
}

function Match({ frame, onFrame, onStale, onLeft }: MatchProps): VNode {
  const { text, lang, api } = usePage(PAGE_TEXT);
  const { match, version, players, scene, result } = frame;
  const [pace, setPace] = useChoice('pace', PACES, 'normal');
  const [dialog, setDialog] = useState<Command>();
  const [problem, setProblem] = useState<string>();
  const [savedAs, setSavedAs] = useState<string>();
  const sending = useRef(false);
  const comToMove = result === null && players[scene.actor].agent !== undefined;
  const names = players.map(({ name }) => name);
  const words = new PageWording(frame.setup, names, lang);
  const story = frame.story.map((line) => ({ ...line, text: line.text[lang] }));

  async function send(request: PageRequest): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    if (request.type !== 'step') setDialog(undefined);
    try {
      onFrame(await api.post<Frame>('match/play', { match, version, request }));
      setProblem(undefined);
      setSavedAs(undefined);
    } catch (error) {
      if (isRefusal(error, STALE)) onStale();
      setProblem(messageOf(error));
    } finally {
      sending.current = false;
    }
  }

  function saved(next: Frame | null, save: string | undefined): void {
    if (next === null) onLeft();
    else onFrame(next);
    setDialog(undefined);
    setSavedAs(save);
  }

  // The page sets the COMs' pace by asking for each move. They wait while a dialog is being read.
  const step = (): Promise<void> => send({ type: 'step', hurry: pace === 'instant' });
  const stepping = comToMove && pace !== 'paused' && dialog === undefined;
  useEffect(() => {
    const timer = stepping ? setTimeout(step, PAUSES[pace]) : undefined;
    return () => clearTimeout(timer);
  }, [frame, stepping, pace]);

  const leave = (): Promise<void> => api.post<null>('match/quit', { match }).then(onLeft, onStale);
  const OpenDialog = dialog && DIALOGS[dialog];
  return (
    <SceneContext.Provider value={{ words, players, scene }}>
      <MatchContext.Provider value={{ frame, send, catchUp: onStale, open: setDialog }}>
        <div class="table">
          <Board>
            {result && (
              <section class="card result">
                <Result outcome={result.outcome} />
                <p>{result.leaderboard[lang]}</p>
                <p class="row">
                  <CommandButton command="review" primary />
                  <Button onClick={leave}>{words.text.shell.menu.new}</Button>
                </p>
              </section>
            )}
            {comToMove && (
              <section class="card waiting">
                <h2>
                  <Token seat={scene.actor} /> {text.thinking(words.name(scene.actor))}
                </h2>
                <Alert>{problem}</Alert>
                {(pace === 'paused' || problem) && <CommandButton command="next" primary onClick={step} />}
              </section>
            )}
            {!result && !comToMove && <Prompt problem={problem} />}
            <Latest lines={story} />
          </Board>
          <aside>
            <Players />
            <Story lines={story} />
            <section class="card tools">
              <p class="row small">
                <CommandButton command="properties" />
                <CommandButton command="log" />
                {!result && <CommandButton command="save" dimmed={!frame.maySave} />}
                <CommandButton command="help" />
                {!result && <CommandButton command="quit" />}
                <PaceSelect paces={PACES} value={pace} onChange={setPace} />
              </p>
              {savedAs !== undefined && <p role="status">{words.text.story.saved(savedAs)}</p>}
              {frame.unranked && !result && <small>{words.text.actions.unranked}</small>}
            </section>
          </aside>
        </div>
        {OpenDialog && <OpenDialog />}
        {(dialog === 'save' || dialog === 'quit') && <Saving leaving={dialog === 'quit'} onDone={saved} />}
      </MatchContext.Provider>
    </SceneContext.Provider>
  );
}

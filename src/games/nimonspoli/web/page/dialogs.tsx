// The dialogs that take no action in the game.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../support/errors.js';
import { isRefusal } from '../../../../ui/web/page/api.js';
import { Alert, Button, Select, Sheet, submitting } from '../../../../ui/web/page/controls.js';
import { useLoaded, usePage } from '../../../../ui/web/page/hooks.js';
import { STALE } from '../../../../ui/web/protocol.js';
import { formatEntry } from '../../messages/log.js';
import { useScene } from '../board/context.js';
import { Properties } from '../board/deed.js';
import { PAGE_TEXT } from '../messages.js';
import { type Frame, type LogPage, NAME_TAKEN, type SaveTarget } from '../protocol.js';
import { type Command, CommandDialog, SHORTCUTS, useMatch } from './controls.js';

/** Those of the person whose hand is face up, or else of the player who must decide. */
export function OwnProperties(): VNode {
  const { words, scene } = useScene();
  const shown = scene.hands.findIndex((hand) => hand !== null);
  const seat = [shown, scene.actor, scene.current].find((one) => one >= 0) ?? 0;
  return (
    <CommandDialog title={words.text.table.propertiesOf(words.name(seat))}>
      <Properties seat={seat} />
    </CommandDialog>
  );
}

const COUNTS = ['10', '50', '200', '1000'].map((count) => [count, count] as const);

export function Log(): VNode {
  const { text, lang, api } = usePage(PAGE_TEXT);
  const [count, setCount] = useState('200');
  const [before, setBefore] = useState<number>();
  const { value, error } = useLoaded(() => api.get<LogPage>('match/log', { count, before }), [count, before, lang]);
  const showLast = (last: string): void => {
    setCount(last);
    setBefore(undefined);
  };
  return (
    <CommandDialog title={text.buttons.log}>
      <p class="row">
        <Select label={text.lastEntries} value={count} options={COUNTS} onChange={showLast} />
        {value && value.first > 0 && <Button onClick={() => setBefore(value.first)}>{text.earlier}</Button>}
      </p>
      <Alert>{error}</Alert>
      <ol class="log" start={(value?.first ?? 0) + 1} ref={(list) => list?.scrollTo(0, list.scrollHeight)}>
        {value?.entries.map((entry, at) => (
          <li key={at}>{formatEntry(entry)}</li>
        ))}
      </ol>
    </CommandDialog>
  );
}

export function Help(): VNode {
  const { text } = usePage(PAGE_TEXT);
  const { words } = useScene();
  const rows = Object.entries(SHORTCUTS).map(([command, key]) => [
    <kbd key="key">{key}</kbd>,
    text.buttons[command as Command],
  ]);
  const half = Math.ceil(rows.length / 2);
  return (
    <CommandDialog title={text.buttons.help}>
      <h3>{text.rules.title}</h3>
      {words.rules().map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Sheet rows={words.deck()} align="lw" />
      <h3>{text.controls}</h3>
      {text.help.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Sheet rows={rows.slice(0, half).map((row, at) => [...row, ...(rows[half + at] ?? [])])} align="llll" />
    </CommandDialog>
  );
}

interface SavingProps {
  /** Whether to save on the way out, which may be at any time, or to go on playing. */
  readonly leaving: boolean;
  readonly onDone: (frame: Frame | null, save: string | undefined) => void;
}

export function Saving({ leaving, onDone }: SavingProps): VNode {
  const { text, api } = usePage(PAGE_TEXT);
  const { words } = useScene();
  const { frame, catchUp } = useMatch();
  const [refusal, setRefusal] = useState<{ message: string; taken?: string }>();

  async function send(save?: SaveTarget): Promise<void> {
    try {
      onDone(await api.post(leaving ? 'match/quit' : 'match/save', { match: frame.match, save }), save?.name);
    } catch (error) {
      if (isRefusal(error, STALE)) return catchUp();
      const isTaken = isRefusal(error, NAME_TAKEN);
      setRefusal({ message: messageOf(error), taken: isTaken ? save?.name : undefined });
    }
  }

  const title = leaving ? words.text.shell.saveFirst : text.buttons.save;
  const taken = refusal?.taken;
  return (
    <CommandDialog title={title}>
      {leaving || frame.maySave ? (
        <form class="row" onSubmit={submitting((field) => send({ name: field('save').trim(), overwrite: false }))}>
          <input
            name="save"
            maxLength={100}
            aria-label={text.saveName}
            placeholder={text.saveName}
            onInput={() => setRefusal(undefined)}
          />
          <Button primary>{leaving ? text.saveAndQuit : text.buttons.save}</Button>
          {leaving && <Button onClick={() => send()}>{text.quitUnsaved}</Button>}
        </form>
      ) : (
        <p>{text.saveTooLate}</p>
      )}
      <Alert>{refusal?.message}</Alert>
      {taken !== undefined && (
        <p class="row">
          <Button onClick={() => send({ name: taken, overwrite: true })}>{text.yes}</Button>
          <Button onClick={() => setRefusal(undefined)}>{text.no}</Button>
        </p>
      )}
    </CommandDialog>
  );
}

// The dialogs that take no action in the game.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../../support/errors.js';
import { isRefusal } from '../../../../../ui/web/page/api.js';
import { Alert, Button, Select, Sheet, submitting } from '../../../../../ui/web/page/controls.js';
import { useLoaded, usePage } from '../../../../../ui/web/page/hooks.js';
import { type Frame, type LogPage, SLOT_TAKEN } from '../../../../../ui/web/protocol.js';
import type { SlotChoice } from '../../../../../ui/web/server/requests.js';
import { formatEntry } from '../../../messages/log.js';
import { Properties } from '../table/deed.js';
import { useLook } from '../table/look.js';
import { CommandDialog } from './choices.js';
import { type Command, SHORTCUTS, useDesk } from './desk.js';

/** Those of the person whose hand is face up, or else of the player whose turn it is. */
export function OwnProperties(): VNode {
  const { words, scene } = useLook();
  const shown = scene.hands.findIndex((hand) => hand !== null);
  const seat = shown === -1 ? scene.current : shown;
  return (
    <CommandDialog title={words.text.table.propertiesOf(words.name(seat))}>
      <Properties seat={seat} />
    </CommandDialog>
  );
}

const COUNTS = ['10', '50', '200', '1000'].map((count) => [count, count] as const);

export function Log(): VNode {
  const { text, api } = usePage();
  const [count, setCount] = useState('200');
  const [before, setBefore] = useState<number>();
  const { value, error } = useLoaded(() => api.get<LogPage>('match/log', { count, before }), [count, before]);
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
  const { text } = usePage();
  const rows = Object.entries(SHORTCUTS).map(([command, key]) => [
    <kbd key="key">{key}</kbd>,
    text.buttons[command as Command],
  ]);
  const half = Math.ceil(rows.length / 2);
  return (
    <CommandDialog title={text.buttons.help}>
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
  readonly onDone: (frame: Frame | null, slot: string | undefined) => void;
}

export function Saving({ leaving, onDone }: SavingProps): VNode {
  const { text, api } = usePage();
  const { words } = useLook();
  const { frame } = useDesk();
  const [refusal, setRefusal] = useState<{ message: string; taken?: string }>();

  async function send(slot?: SlotChoice): Promise<void> {
    try {
      onDone(await api.post(leaving ? 'match/quit' : 'match/save', { match: frame.match, slot }), slot?.name);
    } catch (error) {
      const isTaken = isRefusal(error, SLOT_TAKEN);
      setRefusal({ message: messageOf(error), taken: isTaken ? slot?.name : undefined });
    }
  }

  const title = leaving ? words.text.shell.saveFirst : text.buttons.save;
  const taken = refusal?.taken;
  return (
    <CommandDialog title={title}>
      {leaving || frame.maySave ? (
        <form class="row" onSubmit={submitting((field) => send({ name: field('slot').trim(), overwrite: false }))}>
          <input
            name="slot"
            required
            aria-label={text.slotName}
            placeholder={text.slotName}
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

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../support/errors.js';
import { isRefusal } from '../../../../ui/web/page/api.js';
import { Alert, Button, Select, submitting } from '../../../../ui/web/page/controls.js';
import { useLoaded, usePage } from '../../../../ui/web/page/hooks.js';
import { STALE } from '../../../../ui/web/protocol.js';
import { MESSAGES } from '../../messages/catalogue.js';
import { PAGE_TEXT } from '../messages.js';
import type { Frame, Lobby, SaveEntry } from '../protocol.js';

/** A COM, or with no `agent` a person. */
interface Entry {
  readonly agent: string;
  readonly name: string;
}

interface Props {
  readonly lobby: Lobby;
  /** The match that this page had is no longer in the server. */
  readonly lost: boolean;
  readonly onOpen: (frame: Frame) => void;
  /** Another page has begun a match meanwhile. */
  readonly onStale: () => void;
}

/** New game, or load? */
export function Menu({ lobby, lost, onOpen, onStale }: Props): VNode {
  const { text, lang, api } = usePage(PAGE_TEXT);
  const { menu } = MESSAGES[lang].shell;
  const com = { agent: lobby.agents[0], name: '' };
  const [entries, setEntries] = useState<Entry[]>([{ agent: '', name: '' }, com]);
  const [problem, setProblem] = useState<{ start?: string; load?: string }>({});
  const [opening, setOpening] = useState(false);
  const saves = useLoaded(() => api.get<SaveEntry[]>('match/saves'));

  function begin(how: 'start' | 'load', request: object): void {
    if (opening) return;
    setOpening(true);
    api.post<Frame>(`match/${how}`, request).then(onOpen, (error: unknown) => {
      setOpening(false);
      if (isRefusal(error, STALE)) onStale();
      setProblem({ [how]: messageOf(error) });
    });
  }

  const change = (at: number, to: Partial<Entry>): void => setEntries(entries.with(at, { ...entries[at], ...to }));
  const kinds = [['', text.person] as const, ...lobby.agents.map((agent) => [agent, `COM: ${agent}`] as const)];
  const players = entries.map(({ agent, name }) => (agent ? { agent } : { name }));
  return (
    <div class="menu" aria-busy={opening}>
      <p class="logo" aria-hidden="true">
        Nimonspoli
      </p>
      <Alert>{lost && text.matchGone}</Alert>
      <form class="card" onSubmit={submitting(() => begin('start', { players }))}>
        <h2>{menu.new}</h2>
        {entries.map(({ agent, name }, at) => (
          <p key={at} class="row entry">
            <Select
              label={text.player(at + 1)}
              value={agent}
              options={kinds}
              onChange={(to) => change(at, { agent: to })}
            />
            {!agent && (
              <input
                maxLength={100}
                aria-label={text.nameOf(at + 1)}
                placeholder={text.name}
                value={name}
                onInput={(event) => change(at, { name: event.currentTarget.value })}
              />
            )}
            {entries.length > lobby.players.min && (
              <Button label={text.remove(at + 1)} onClick={() => setEntries(entries.toSpliced(at, 1))}>
                ×
              </Button>
            )}
          </p>
        ))}
        <Alert>{problem.start}</Alert>
        <p class="row">
          <Button primary>{text.start}</Button>
          {entries.length < lobby.players.max && (
            <Button onClick={() => setEntries([...entries, com])}>{text.addPlayer}</Button>
          )}
        </p>
        <small>{text.orderDrawn}</small>
      </form>
      <section class="card">
        <h2>{menu.load}</h2>
        <Alert>{problem.load ?? saves.error}</Alert>
        {saves.value?.length === 0 && <p>{text.noSaves}</p>}
        <div class="choices">
          {saves.value?.map(({ name, savedAt }) => (
            <Button key={name} onClick={() => begin('load', { save: name })}>
              <span>{name}</span>
              <small>{new Date(savedAt).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' })}</small>
            </Button>
          ))}
        </div>
      </section>
    </div>
  );
}

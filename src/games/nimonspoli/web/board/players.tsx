import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../../../engine/game.js';
import { classes, Dialog, Sheet } from '../../../../ui/web/page/controls.js';
import { usePage } from '../../../../ui/web/page/hooks.js';
import { endingLine, winnersLine } from '../../messages/narration.js';
import { PAGE_TEXT } from '../messages.js';
import { holdingsOf, useScene } from './context.js';
import { Properties } from './deed.js';
import { Swatch, Token } from './pieces.js';

export function Players(): VNode {
  const { text } = usePage(PAGE_TEXT);
  const { words, players } = useScene();
  const [opened, setOpened] = useState<number>();
  return (
    <section class="card players" aria-label={text.players}>
      {players.map((_, seat) => (
        <PlayerRow key={seat} seat={seat} onOpen={() => setOpened(seat)} />
      ))}
      {opened !== undefined && (
        <Dialog title={words.text.table.propertiesOf(words.name(opened))} onClose={() => setOpened(undefined)}>
          <Properties seat={opened} />
        </Dialog>
      )}
    </section>
  );
}

function PlayerRow({ seat, onOpen }: { readonly seat: number; readonly onOpen: () => void }): VNode {
  const { text } = usePage(PAGE_TEXT);
  const { words, players, scene } = useScene();
  const { terms, table } = words.text;
  const { name, agent } = players[seat];
  const { cash, jailTurn, jailCards, bankrupt, cards } = scene.players[seat];
  const current = seat === scene.current && scene.end === null;
  const held = holdingsOf(scene, seat);
  const hand = scene.hands[seat];
  const notes = [
    agent !== undefined && !name.startsWith(agent) && agent,
    bankrupt && table.bankrupt,
    jailTurn > 0 && table.inJail(jailTurn),
    current && scene.turn.shielded && text.shielded,
    current && scene.turn.discount > 0 && text.discount(scene.turn.discount),
    words.winBy === 'wealth' && !bankrupt && `${table.wealth} ${words.money(cash + scene.worth[seat])}`,
    hand === null && !bankrupt && terms.cards(cards),
    ...Array<string>(jailCards).fill(terms.jailCard),
  ];
  return (
    <div class={`player seat-${seat} ${classes({ bankrupt })}`} aria-current={current}>
      <Token seat={seat} />
      <span class="who">
        <b>{words.name(seat)}</b> <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      <b class="cash">{words.money(cash)}</b>
      {held.length > 0 && (
        <button
          type="button"
          class="held"
          aria-label={`${words.name(seat)}: ${terms.properties(held.length)}`}
          onClick={onOpen}
        >
          {held.map(({ tile }) => (
            <Swatch key={tile} tile={tile} />
          ))}
        </button>
      )}
      <Hand seat={seat} />
    </div>
  );
}

/** Nothing, while the hand is hidden or empty. */
export function Hand({ seat }: { readonly seat: number }): VNode | null {
  const { words, scene } = useScene();
  const hand = scene.hands[seat];
  if (!hand?.length) return null;
  return (
    <ul class={`hand seat-${seat}`}>
      {hand.map((card, at) => (
        <li key={at} title={words.effect(card)}>
          {words.card(card)}
        </li>
      ))}
    </ul>
  );
}

/** How a match ended. A `heading` takes the place of who won and why. */
export function Result({ outcome, heading }: { readonly outcome: Outcome; readonly heading?: VNode | false }): VNode {
  const { seats } = outcome;
  const { words, scene } = useScene();
  const { table } = words.text;
  const order = [...seats.keys()].sort((a, b) => seats[a].rank - seats[b].rank);
  const byWealth = words.winBy === 'wealth';
  const winners = order.filter((seat) => seats[seat].won);
  const rows = order.map((seat) => {
    const { cash, cards, bankrupt } = scene.players[seat];
    const held = holdingsOf(scene, seat);
    const money = bankrupt ? table.bankrupt : words.money(byWealth ? cash + scene.worth[seat] : cash);
    return [seats[seat].rank, words.name(seat), money, held.length, cards];
  });
  return (
    <>
      {heading || (
        <>
          <h2>{winnersLine(words, winners)}</h2>
          <p>{endingLine(words, outcome, (seat) => holdingsOf(scene, seat).length)}</p>
        </>
      )}
      <div class="stacks">
        <Sheet columns={byWealth ? table.results.with(2, table.wealth) : table.results} rows={rows} align="lwrrr" />
      </div>
    </>
  );
}

// The dialogs in which a person picks an action of their turn.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../../../../engine/nimonspoli/actions.js';
import { HOTEL } from '../../../../engine/nimonspoli/board.js';
import { Button, Confirm, Select, submitting } from '../../../../ui/web/page/controls.js';
import { usePage } from '../../../../ui/web/page/hooks.js';
import { notesOn } from '../../messages/deed.js';
import { holdingOf, useScene } from '../board/context.js';
import { PAGE_TEXT } from '../messages.js';
import { type Choice, Choices, CommandDialog, offersOf, useMatch } from './controls.js';

interface PickerProps {
  readonly title: string;
  /** With `confirm`, a choice is taken only after a yes to that question. */
  readonly choices: readonly (Choice & { readonly confirm?: string })[];
  /** Said in place of an empty list. */
  readonly none: string;
}

function Picker({ title, choices, none }: PickerProps): VNode {
  const { send } = useMatch();
  const [pending, setPending] = useState<{ question: string; action: Action }>();
  if (pending !== undefined) {
    const { question, action } = pending;
    return (
      <Confirm question={question} onYes={() => send({ type: 'act', action })} onNo={() => setPending(undefined)} />
    );
  }
  const asking = choices.map(({ confirm: question, ...choice }) =>
    question ? { ...choice, onPick: () => setPending({ question, action: choice.offer.action }) } : choice,
  );
  return (
    <CommandDialog key={title} title={title}>
      {choices.length === 0 ? <p>{none}</p> : <Choices choices={asking} />}
    </CommandDialog>
  );
}

export function Build(): VNode {
  const { words, scene } = useScene();
  const { questions, actions } = words.text;
  const choices = offersOf(useMatch().frame, 'build').map((offer) => {
    const { tile } = offer.action;
    const level = holdingOf(scene, tile)?.level ?? 0;
    const price = words.money(offer.cost ?? 0);
    const isHotel = level + 1 === HOTEL;
    return {
      offer,
      tile,
      label: words.tile(tile),
      note: `${words.buildings(level)} → ${words.buildings(level + 1)}`,
      confirm: isHotel ? questions.confirmHotel(words.tile(tile), price) : undefined,
    };
  });
  return <Picker title={questions.streetList} choices={choices} none={actions.refusals.noFullColour} />;
}

export function Mortgage(): VNode {
  const { text } = usePage(PAGE_TEXT);
  const { words, scene } = useScene();
  const { frame } = useMatch();
  const { questions } = words.text;
  const mortgages = offersOf(frame, 'mortgage').map((offer) => {
    const { tile } = offer.action;
    const label = words.tile(tile);
    const holding = holdingOf(scene, tile);
    if (!offer.sellsBuildings) return { offer, tile, label, note: holding && notesOn(words, holding) };
    const confirm = text.confirmMortgage(label, words.money(-(offer.cost ?? 0)));
    return { offer, tile, label, note: questions.withBuildings, confirm };
  });
  const sales = offersOf(frame, 'sellBuildings').map((offer) => {
    const { tile } = offer.action;
    const label = text.sellBuildings(words.group(words.setup.board.tiles[tile]));
    return { offer, tile, label, confirm: questions.sellBuildings(words.money(-(offer.cost ?? 0))) };
  });
  return (
    <Picker title={questions.mortgageList} choices={[...mortgages, ...sales]} none={questions.nothingToMortgage} />
  );
}

export function Redeem(): VNode {
  const { words } = useScene();
  const { questions } = words.text;
  const choices = offersOf(useMatch().frame, 'redeem').map((offer) => {
    return { offer, tile: offer.action.tile, label: words.tile(offer.action.tile) };
  });
  return <Picker title={questions.redeemList} choices={choices} none={questions.nothingToRedeem} />;
}

/** A card of the hand, and then its target if the server offers any. */
export function UseCard(): VNode {
  const { words, scene } = useScene();
  const { questions } = words.text;
  const offers = offersOf(useMatch().frame, 'useCard');
  const hand = scene.hands[scene.actor] ?? [];
  const [aiming, setAiming] = useState<number>();

  if (aiming === undefined) {
    const choices = hand.flatMap((card, at) => {
      const offer = offers.find(({ action }) => action.card === at);
      const onPick = offer?.action.target === undefined ? undefined : () => setAiming(at);
      return offer ? [{ offer, label: words.card(card), note: words.effect(card), onPick }] : [];
    });
    return <Picker title={questions.cardList} choices={choices} none={questions.noCards} />;
  }

  const card = hand[aiming];
  const size = words.setup.board.tiles.length;
  const choices = offers.flatMap((offer) => {
    const { action, aimedAt: tile } = offer;
    if (action.card !== aiming || action.target === undefined || tile === undefined) return [];
    const label = words.target(card, action.target);
    const holding = holdingOf(scene, tile);
    const notes = [
      label !== words.tile(tile) && words.tile(tile),
      questions.tilesAhead((tile - scene.players[scene.actor].tile + size) % size),
      holding && words.page.owner(words.name(holding.owner)),
      holding && words.text.table.rent(words.money(holding.rent)),
      holding && notesOn(words, holding),
    ];
    return [{ offer, tile, label, note: notes.filter(Boolean).join(', ') }];
  });
  return <Picker title={questions.targetList} choices={choices} none="" />;
}

const FACES = ['1', '2', '3', '4', '5', '6'].map((face) => [face, face] as const);

export function SetDice(): VNode {
  const { text } = usePage(PAGE_TEXT);
  const { send } = useMatch();
  const [faces, setFaces] = useState(['1', '2']);
  return (
    <CommandDialog title={text.buttons.dice}>
      <form
        class="row"
        onSubmit={submitting(() => send({ type: 'dice', faces: [Number(faces[0]), Number(faces[1])] }))}
      >
        {faces.map((face, die) => (
          <Select
            key={die}
            label={text.die(die + 1)}
            value={face}
            options={FACES}
            onChange={(to) => setFaces(faces.with(die, to))}
          />
        ))}
        <Button primary>{text.buttons.roll}</Button>
      </form>
      <p>{text.diceUnrank}</p>
    </CommandDialog>
  );
}

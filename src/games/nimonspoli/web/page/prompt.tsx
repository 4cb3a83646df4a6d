import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action, Question } from '../../../../engine/nimonspoli/actions.js';
import { Alert, Button, submitting } from '../../../../ui/web/page/controls.js';
import { usePage } from '../../../../ui/web/page/hooks.js';
import { notesOn } from '../../messages/deed.js';
import { describeBidding, describeDebt } from '../../messages/narration.js';
import { holdingOf, useScene } from '../board/context.js';
import { Deed } from '../board/deed.js';
import { Token } from '../board/pieces.js';
import { Hand } from '../board/players.js';
import { PAGE_TEXT } from '../messages.js';
import { Hint } from './coach.js';
import { type Choice, Choices, type Command, CommandButton, offersOf, useMatch } from './controls.js';

/** What the person who must decide is asked, with a control for each answer. */
export function Prompt({ problem }: { readonly problem: string | undefined }): VNode {
  const { text } = usePage(PAGE_TEXT);
  const { words, scene } = useScene();
  const { frame, send } = useMatch();
  const ref = useRef<HTMLFieldSetElement>(null);
  const lastAsked = useRef(scene.actor);
  // Each question takes the focus, unless the person has put it somewhere else. Enter then gives the usual answer,
  // but picks nothing from a list, and answers for nobody else.
  useLayoutEffect(() => {
    const isSamePerson = lastAsked.current === scene.actor;
    lastAsked.current = scene.actor;
    if (document.activeElement !== document.body && !ref.current?.contains(document.activeElement)) return;
    const usual = isSamePerson ? ref.current?.querySelector<HTMLElement>('.primary') : undefined;
    (usual ?? ref.current)?.focus({ preventScroll: true });
  }, [frame.version]);

  // The control that brought a hint or a refusal may be far down a list.
  useLayoutEffect(() => {
    ref.current?.querySelector('.alert, .hint')?.scrollIntoView({ block: 'nearest' });
  }, [problem, frame.hint === null]);

  const Body = BODIES[scene.question ?? 'start'];
  const lot = (scene.offer ?? scene.auction)?.tile;
  const name = words.name(scene.actor);
  const { cash, cards } = scene.players[scene.actor];
  const hidden = frame.hand === 'hidden';
  const handOver = hidden && cards > 0 && (scene.question === 'start' || scene.question === 'discard');
  const handButton = frame.hand !== null && cards > 0 && (
    <CommandButton command="hand" onClick={() => send({ type: 'hand', shown: hidden })}>
      {hidden ? text.buttons.hand : text.hideHand}
    </CommandButton>
  );
  const hint = frame.unranked ? () => send({ type: 'hint' }) : undefined;
  return (
    <fieldset ref={ref} class="card prompt" tabIndex={-1} aria-label={text.decides(name)}>
      <div class="asking">
        <h2>
          <Token seat={scene.actor} /> <span>{text.decides(name)}</span> <b>{words.money(cash)}</b>
        </h2>
        {handOver && (
          <p class="hand-over">
            {text.takeScreen(name)} {handButton}
          </p>
        )}
        {scene.question !== 'discard' && <Hand seat={scene.actor} />}
        <Alert>{problem}</Alert>
        <Hint />
        <Body key={frame.version} />
        <p class="row small extras">
          {!handOver && handButton}
          {frame.mayHint && !frame.hint && <CommandButton command="hint" onClick={hint} />}
        </p>
      </div>
      {lot !== undefined && <Deed tile={lot} />}
    </fieldset>
  );
}

interface ActionProps {
  readonly type: Action['type'];
  readonly command: Command;
  readonly primary?: boolean;
  readonly label?: string;
}

/** Nothing, where the server does not offer the action. */
function ActionButton(props: ActionProps): VNode | null {
  const { words } = useScene();
  const { frame, send } = useMatch();
  const [offer] = offersOf(frame, props.type);
  if (offer === undefined) return null;
  const { action, cost, refusal } = offer;
  return (
    <CommandButton
      command={props.command}
      primary={props.primary && !refusal}
      dimmed={!!refusal}
      onClick={() => send({ type: 'act', action })}
    >
      {props.label ?? words.page.buttons[props.command]}
      {cost ? ` · ${words.money(cost)}` : ''}
    </CommandButton>
  );
}

function FreeMove(): VNode {
  const { words, scene } = useScene();
  const { frame } = useMatch();
  const { table } = words.text;
  const { settings } = words.setup;
  const { jailTurn } = scene.players[scene.actor];
  const lastRound = words.lastRoundNote(scene.round);
  const may = (type: Action['type']): boolean => offersOf(frame, type).some(({ refusal }) => !refusal);
  return (
    <>
      {jailTurn > 0 && may('roll') && <p>{table.jailOptions(jailTurn, words.money(settings.JAIL_FINE))}</p>}
      {lastRound && <p>{lastRound}</p>}
      <p class="row">
        <ActionButton type="roll" command="roll" primary />
        <ActionButton type="end" command="end" primary />
        <ActionButton type="payFine" command="fine" />
        <ActionButton type="useJailCard" command="jailCard" />
        {may('roll') && <CommandButton command="dice" />}
      </p>
      <p class="row managing">
        {frame.hand !== 'hidden' && <CommandButton command="card" dimmed={!may('useCard')} />}
        <CommandButton command="build" dimmed={!may('build')} />
        <CommandButton command="mortgage" dimmed={!may('mortgage')} />
        <CommandButton command="redeem" dimmed={!may('redeem')} />
      </p>
    </>
  );
}

function Purchase(): VNode {
  const { words, scene } = useScene();
  const { questions } = words.text;
  return (
    <>
      {scene.offer && <p>{questions.buy(words.tile(scene.offer.tile), words.money(scene.offer.price))}</p>}
      {scene.turn.discount > 0 && <p>{questions.discounted(scene.turn.discount)}</p>}
      <p class="row">
        <ActionButton type="buy" command="buy" primary />
        <ActionButton
          type="decline"
          command="decline"
          label={words.setup.settings.auctions ? undefined : words.page.doNotBuy}
        />
      </p>
    </>
  );
}

function Bidding(): VNode {
  const { text } = usePage(PAGE_TEXT);
  const { words, scene } = useScene();
  const { frame, send } = useMatch();
  const amounts = offersOf(frame, 'bid').map(({ action }) => action.amount);
  const bid = (amount: number): void => send({ type: 'act', action: { type: 'bid', amount } });
  return (
    <>
      <p>
        <b>{text.auctionOf(words.tile(scene.auction?.tile ?? 0))}</b>: {describeBidding(words, scene)}.
      </p>
      <form class="row" onSubmit={submitting((field) => bid(amountOf(field('amount'))))}>
        <input
          name="amount"
          inputMode="numeric"
          autocomplete="off"
          aria-label={text.amount}
          defaultValue={amounts[0]}
        />
        <Button primary>{text.buttons.bid}</Button>
        <ActionButton type="pass" command="pass" />
      </form>
      <p class="row small">
        {amounts.slice(1).map((amount) => (
          <Button key={amount} label={`${text.buttons.bid} ${words.money(amount)}`} onClick={() => bid(amount)}>
            {words.money(amount)}
          </Button>
        ))}
      </p>
    </>
  );
}

/** An amount as the page writes it, in either language. Anything else is -1, which the server refuses with the reason. */
function amountOf(typed: string): number {
  const isAmount = /^M?\s*(\d{1,15}|\d{1,3}([., ]\d{3}){1,4})$/i.test(typed.trim());
  return isAmount ? Number(typed.replace(/\D/g, '')) : -1;
}

function Pick({ question, choices }: { readonly question: string; readonly choices: Choice[] }): VNode {
  return (
    <>
      <p>{question}</p>
      <Choices choices={choices} />
    </>
  );
}

function Tax(): VNode {
  const { words } = useScene();
  const { tax, flatTax, percentTax } = words.text.questions;
  const choices = useMatch().frame.offers.map(({ action, cost = 0 }) => ({
    offer: { action },
    label: action.type === 'flatTax' ? flatTax(words.money(cost)) : percentTax(words.setup.settings.PPH_PERSENTASE),
  }));
  return <Pick question={tax} choices={choices} />;
}

function Festival(): VNode {
  const { words, scene } = useScene();
  const choices = offersOf(useMatch().frame, 'festival').map((offer) => {
    const { tile } = offer.action;
    const holding = holdingOf(scene, tile);
    const notes = holding ? [words.text.table.rent(words.money(holding.rent)), notesOn(words, holding)] : [];
    return { offer, tile, label: words.tile(tile), note: notes.filter(Boolean).join(', ') };
  });
  return <Pick question={words.text.questions.festival} choices={choices} />;
}

function Discard(): VNode | null {
  const { words, scene } = useScene();
  const offers = offersOf(useMatch().frame, 'discard');
  const hand = scene.hands[scene.actor];
  if (hand === null) return null;
  const choices = hand.map((card, at) => ({
    offer: offers[at],
    label: words.card(card),
    note: words.effect(card),
  }));
  return (
    <Pick
      question={words.text.questions.discard(words.text.terms.cards(words.setup.settings.handLimit))}
      choices={choices}
    />
  );
}

function Debt(): VNode {
  const { words, scene } = useScene();
  const { frame } = useMatch();
  const { questions } = words.text;
  const choices = (['mortgage', 'sell'] as const).flatMap((type) =>
    offersOf(frame, type).map((offer) => {
      const { tile } = offer.action;
      const note = offer.sellsBuildings ? questions.withBuildings : undefined;
      return { offer, tile, label: questions[type](words.tile(tile)), note };
    }),
  );
  return <Pick question={describeDebt(words, scene)} choices={choices} />;
}

const BODIES: Record<Question, () => VNode | null> = {
  start: FreeMove,
  reroll: FreeMove,
  finish: FreeMove,
  buy: Purchase,
  bid: Bidding,
  tax: Tax,
  festival: Festival,
  discard: Discard,
  liquidate: Debt,
};

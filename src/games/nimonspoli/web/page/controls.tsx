import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action } from '../../../../engine/nimonspoli/actions.js';
import { Button, Dialog } from '../../../../ui/web/page/controls.js';
import { usePage } from '../../../../ui/web/page/hooks.js';
import { useScene } from '../board/context.js';
import { Swatch } from '../board/pieces.js';
import { PAGE_TEXT, type PageText } from '../messages.js';
import type { Frame, Offer, PageRequest } from '../protocol.js';

export type Command = keyof PageText['buttons'];

/** What the controls of a live match can do. */
export interface MatchControls {
  readonly frame: Frame;
  /** Sends a request, and shows what comes of it: a new frame, or the reason why not. */
  send(request: PageRequest): void;
  /** Fetches the table again, since it is no longer as this page has it. */
  catchUp(): void;
  /** Opens a command's dialog, or closes the one that is open. */
  open(command: Command | undefined): void;
}

export const MatchContext = createContext<MatchControls>(undefined as never);

export function useMatch(): MatchControls {
  return useContext(MatchContext);
}

export type OfferOf<Type extends Action['type']> = Offer & { readonly action: Action & { readonly type: Type } };

export function offersOf<Type extends Action['type']>({ offers }: Frame, type: Type): OfferOf<Type>[] {
  return offers.filter((offer): offer is OfferOf<Type> => offer.action.type === type);
}

export const SHORTCUTS: Partial<Record<Command, string>> = {
  roll: 'r',
  dice: 'd',
  end: 'e',
  buy: 'y',
  decline: 'n',
  pass: 'x',
  fine: 'f',
  build: 'b',
  mortgage: 'm',
  redeem: 't',
  card: 'c',
  hand: 'v',
  hint: 'h',
  next: '.',
  properties: 'p',
  log: 'l',
  save: 's',
  help: '?',
  quit: 'q',
};

interface CommandProps {
  readonly command: Command;
  /** By default it opens the command's dialog. */
  readonly onClick?: () => void;
  readonly primary?: boolean;
  readonly dimmed?: boolean;
  /** In place of the command's name. */
  readonly children?: ComponentChildren;
}

export function CommandButton({ command, onClick, children, ...looks }: CommandProps): VNode {
  const { text } = usePage(PAGE_TEXT);
  const controls = useMatch();
  return (
    <Button shortcut={SHORTCUTS[command]} onClick={onClick ?? (() => controls.open(command))} {...looks}>
      {children ?? text.buttons[command]}
    </Button>
  );
}

/** The dialog that a command has opened. */
export function CommandDialog(props: { readonly title: string; readonly children: ComponentChildren }): VNode {
  const { open } = useMatch();
  return <Dialog {...props} onClose={() => open(undefined)} />;
}

export interface Choice {
  readonly offer: Offer;
  readonly label: string;
  readonly note?: string;
  /** Whose colour it shows. */
  readonly tile?: number;
  /** In place of taking the action at once. */
  readonly onPick?: () => void;
}

/** A list of actions with what each costs or brings. One that is refused says why. */
export function Choices({ choices }: { readonly choices: readonly Choice[] }): VNode {
  const { lang } = usePage(PAGE_TEXT);
  const { words } = useScene();
  const controls = useMatch();
  const legalFirst = choices.toSorted((a, b) => Number(!!a.offer.refusal) - Number(!!b.offer.refusal));
  return (
    <div class="choices">
      {legalFirst.map(({ offer: { action, cost, refusal }, label, note, tile, onPick }) => (
        <button
          key={JSON.stringify(action)}
          type="button"
          disabled={refusal !== undefined}
          onClick={onPick ?? (() => controls.send({ type: 'act', action }))}
        >
          {tile !== undefined && <Swatch tile={tile} />}
          <span>
            {label}
            <small>{refusal?.[lang] ?? note}</small>
          </span>
          {cost ? <b>{cost < 0 ? `+${words.money(-cost)}` : words.money(cost)}</b> : null}
        </button>
      ))}
    </div>
  );
}

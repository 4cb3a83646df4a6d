import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action } from '../../../../../engine/nimonspoli/actions.js';
import type { WebMessages } from '../../../../../ui/messages/page.js';
import type { Frame, Offer } from '../../../../../ui/web/protocol.js';
import type { PageOrder } from '../../../../../ui/web/server/requests.js';

export type Command = keyof WebMessages['buttons'];

/** What the controls of a live match can do. */
export interface Desk {
  readonly frame: Frame;
  /** Sends an order, and shows what comes of it: a new frame, or the reason why not. */
  send(order: PageOrder): void;
  /** Opens a command's dialog, or closes the one that is open. */
  open(command: Command | undefined): void;
}

export const DeskContext = createContext<Desk>(undefined as never);

export function useDesk(): Desk {
  return useContext(DeskContext);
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
  hint: 'h',
  next: '.',
  properties: 'p',
  log: 'l',
  save: 's',
  help: '?',
  quit: 'q',
};

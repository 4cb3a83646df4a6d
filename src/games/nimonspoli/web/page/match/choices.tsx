import type { ComponentChildren, VNode } from 'preact';
import { Button, Dialog } from '../../../../../ui/web/page/controls.js';
import { usePage } from '../../../../../ui/web/page/hooks.js';
import type { Offer } from '../../../../../ui/web/protocol.js';
import { useLook } from '../table/look.js';
import { Swatch } from '../table/pieces.js';
import { type Command, SHORTCUTS, useDesk } from './desk.js';

interface CommandProps {
  readonly command: Command;
  /** By default it opens the command's dialog. */
  readonly onClick?: () => void;
  readonly primary?: boolean;
  readonly dimmed?: boolean;
  readonly children?: ComponentChildren;
}

export function CommandButton({ command, onClick, children, ...looks }: CommandProps): VNode {
  const { text } = usePage();
  const desk = useDesk();
  return (
    <Button shortcut={SHORTCUTS[command]} onClick={onClick ?? (() => desk.open(command))} {...looks}>
      {text.buttons[command]}
      {children}
    </Button>
  );
}

/** The dialog that a command has opened. */
export function CommandDialog(props: { readonly title: string; readonly children: ComponentChildren }): VNode {
  const { open } = useDesk();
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
  const { lang } = usePage();
  const { words } = useLook();
  const desk = useDesk();
  const legalFirst = choices.toSorted((a, b) => Number(!!a.offer.refusal) - Number(!!b.offer.refusal));
  return (
    <div class="choices">
      {legalFirst.map(({ offer: { action, cost, refusal }, label, note, tile, onPick }) => (
        <button
          key={JSON.stringify(action)}
          type="button"
          disabled={refusal !== undefined}
          onClick={onPick ?? (() => desk.send({ type: 'act', action }))}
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

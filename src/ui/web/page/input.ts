// The page's own handling of keys and clicks. A control often gives way to another in the same place, so the second
// half of a double click, or a key that is held, would answer a question that nobody has read yet.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

export function listenToInput(): void {
  addEventListener('keydown', dropHeldEnter, true);
  addEventListener('keydown', pressShortcut);
  dropSecondClicks();
}

/** Whether the key is the page's to act on, and neither the browser's nor that of the field in focus. */
export function isPageKey({ target, key, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (defaultPrevented || ctrlKey || metaKey || altKey) return false;
  if (!(target instanceof Element)) return true;
  if (target.matches('select')) return !/^(Arrow|Page|Home|End)/.test(key);
  return !target.matches('input:not([type="range"])');
}

function repeats(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[data-repeats]') !== null;
}

function pressShortcut(event: KeyboardEvent): void {
  const scope = document.querySelector('dialog[open]') ?? document;
  const button = scope.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  if (button === null || !isPageKey(event)) return;
  event.preventDefault();
  if (!event.repeat || repeats(button)) button.click();
}

function dropHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && (event.key === 'Enter' || event.key === ' ') && !repeats(event.target)) event.preventDefault();
}

/** A browser counts a mouse's clicks in `detail`, but not every one counts a finger's taps. */
function dropSecondClicks(): void {
  let lastTouch: PointerEvent | undefined;
  let isSecondTap = false;
  addEventListener('pointerdown', (event) => {
    const before = lastTouch;
    lastTouch = event.pointerType === 'touch' ? event : undefined;
    isSecondTap =
      before !== undefined &&
      event.timeStamp - before.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < DOUBLE_TAP_PIXELS;
  });
  const drop = (event: MouseEvent): void => {
    const isSecond = event.detail > 1 || (event.detail === 1 && isSecondTap);
    if (!isSecond || !(event.target as Element).closest('button') || repeats(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // The press would move the focus, and leave the next Enter to do what the click did not.
  addEventListener('mousedown', drop, true);
  addEventListener('click', drop, true);
}

import stringWidth from 'fast-string-width';
import { colour } from './colour.js';

export function widest(lines: readonly string[]): number {
  return Math.max(0, ...lines.map((line) => stringWidth(line)));
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

export function centred(text: string, width: number): string {
  return padded(' '.repeat((width - stringWidth(text)) >> 1) + text, width);
}

/** As many items to a line as fit. */
export function flowed(items: readonly string[], width: number, gap: string): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)}${gap}${item}`;
    if (lines.length > 0 && stringWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
}

/** Breaks a line between words, since a terminal would break it within one. An indented line may be a command to copy, so it stays whole. */
export function wrapped(line: string, columns: number): string[] {
  const stays = line.length <= columns || line.startsWith(' ') || stringWidth(line) <= columns;
  return stays ? [line] : flowed(line.split(' '), columns, ' ');
}

/** What sets a turn apart from the one before. */
export function heading(text: string): string[] {
  return ['', `${colour.dim('──')} ${text} ${colour.dim('──')}`];
}

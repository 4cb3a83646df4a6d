import type { Language } from '../../messages/language.js';
import type { Messages } from '../../messages/nimonspoli/catalogue.js';
import { nearest } from '../../support/nearest.js';
import { quoted } from '../../support/text.js';
import { colour } from '../colour.js';
import { aligned } from '../ring.js';
import { yesOrNo } from '../terminal.js';

/** A command is known by its English name. */
export type Command = keyof Messages['shell']['about'];

/** Each one's Indonesian names, and what may follow it. */
const COMMANDS: Record<Command, { readonly names: readonly string[]; readonly takes?: string }> = {
  board: { names: ['CETAK_PAPAN'] },
  roll: { names: ['LEMPAR_DADU'] },
  dice: { names: ['ATUR_DADU'], takes: 'X Y' },
  deed: { names: ['CETAK_AKTA'], takes: '[CODE]' },
  properties: { names: ['CETAK_PROPERTI'] },
  mortgage: { names: ['GADAI'], takes: '[CODE]' },
  redeem: { names: ['TEBUS'], takes: '[CODE]' },
  build: { names: ['BANGUN'], takes: '[CODE]' },
  card: { names: ['GUNAKAN_KEMAMPUAN'] },
  fine: { names: ['BAYAR_DENDA'] },
  end: { names: ['AKHIRI_GILIRAN', 'SELESAI'] },
  save: { names: ['SIMPAN'], takes: 'FILE' },
  load: { names: ['MUAT'], takes: 'FILE' },
  log: { names: ['CETAK_LOG'], takes: '[N]' },
  hint: { names: ['SARAN'] },
  help: { names: ['BANTUAN'] },
  quit: { names: ['KELUAR'] },
};

export const ALL_COMMANDS = Object.keys(COMMANDS) as Command[];

function namesOf(command: Command): string[] {
  return [command, ...COMMANDS[command].names];
}

export interface Order {
  readonly command: Command;
  /** What followed the command's name. */
  readonly rest: string;
}

export function parseOrder(line: string): Order | undefined {
  const [word] = line.split(/\s/, 1);
  const command = ALL_COMMANDS.find((known) =>
    namesOf(known).some((name) => name.toLowerCase() === word.toLowerCase()),
  );
  return command && { command, rest: line.slice(word.length).trim() };
}

export function hasStrayWords({ command, rest }: Order): boolean {
  return rest !== '' && COMMANDS[command].takes === undefined;
}

export function nameIn(lang: Language, command: Command): string {
  return lang === 'en' ? command : COMMANDS[command].names[0];
}

export function formOf(lang: Language, command: Command): string {
  const takes = COMMANDS[command].takes ?? '';
  const blanks = lang === 'en' ? takes : takes.replace('CODE', 'KODE').replace('FILE', 'BERKAS');
  return `${nameIn(lang, command)} ${blanks}`.trimEnd();
}

/** What Tab offers: the commands in the user's language, or if none of those fits what is typed, in the other. */
export function completionsOf(lang: Language, commands: readonly Command[], typed: string): string[] {
  const own = commands.flatMap((command) => (lang === 'en' ? [command] : COMMANDS[command].names));
  return own.some((name) => name.toLowerCase().startsWith(typed.toLowerCase())) ? own : commands.flatMap(namesOf);
}

/** Whether the line would suit one of the game's questions, and so is no slip for a command. */
function isAnswer(line: string): boolean {
  return yesOrNo(line) !== undefined || /^(\d+$|(pass|lewat|bid|tawar)\b)/i.test(line);
}

export function guessCommand(line: string): string | undefined {
  if (isAnswer(line)) return undefined;
  const choices = ALL_COMMANDS.flatMap(namesOf);
  const [first, second] = line.split(/\s+/);
  const joined = `${first}_${second}`.toUpperCase();
  return choices.includes(joined) ? joined : nearest(first, choices);
}

export function unknownCommand({ shell, questions }: Messages, line: string): string {
  if (isAnswer(line)) return `${shell.notAsked} ${shell.helpTip}`;
  const guess = guessCommand(line);
  return `${shell.unknownCommand(quoted(line, 30))} ${guess ? questions.didYouMean(guess) : shell.helpTip}`;
}

export function helpLines({ shell }: Messages, lang: Language, usable: readonly Command[]): string[] {
  const rows = ALL_COMMANDS.map((command) => {
    const [, ...aliases] = COMMANDS[command].names;
    const indonesian = [lang === 'id' ? formOf(lang, command) : nameIn('id', command), ...aliases].join(', ');
    const names = lang === 'id' ? [indonesian, command] : [formOf(lang, command), indonesian];
    const row = [...names, shell.about[command]];
    return usable.includes(command)
      ? [`* ${colour.bold(row[0])}`, ...row.slice(1)]
      : [`  ${row[0]}`, ...row.slice(1)].map(colour.dim);
  });
  return [...aligned(rows), shell.usableNow];
}

import { aligned } from '../../../support/table.js';
import type { Language } from '../../../ui/messages/language.js';
import { COMMAND_TEXT } from '../../../ui/messages/prompts.js';
import { colour } from '../../../ui/terminal/colour.js';
import { yesOrNo } from '../../../ui/terminal/terminal.js';
import { Vocabulary } from '../../../ui/terminal/vocabulary.js';
import type { Messages } from '../messages/catalogue.js';

/** A command is known by its English name. */
export type Command = keyof Messages['shell']['about'];

export const COMMANDS = new Vocabulary<Command>({
  board: { names: ['CETAK_PAPAN'] },
  roll: { names: ['LEMPAR_DADU'] },
  dice: { names: ['ATUR_DADU'], takes: 'X Y' },
  deed: { names: ['CETAK_AKTA'], takes: '[CODE]' },
  properties: { names: ['CETAK_PROPERTI'] },
  hand: { names: ['CETAK_KARTU'] },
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
});

/** Whether the line would suit one of the game's questions, and so is no slip for a command. */
function isAnswer(line: string): boolean {
  return yesOrNo(line) !== undefined || /^(\d+$|(pass|lewat|bid|tawar)\b)/i.test(line);
}

export function guessCommand(line: string): string | undefined {
  return isAnswer(line) ? undefined : COMMANDS.guess(line);
}

export function unknownCommand({ shell }: Messages, lang: Language, line: string): string {
  return isAnswer(line) ? `${shell.notAsked} ${COMMAND_TEXT[lang].helpTip}` : COMMANDS.unknown(lang, line);
}

export function helpLines({ shell }: Messages, lang: Language, usable: readonly Command[]): string[] {
  const rows = COMMANDS.all.map((command) => {
    const form = COMMANDS.formOf(lang, command);
    const indonesian = [lang === 'id' ? form : COMMANDS.nameIn('id', command), ...COMMANDS.aliasesOf(command)].join(
      ', ',
    );
    const names = lang === 'id' ? [indonesian, command] : [form, indonesian];
    const row = [...names, shell.about[command]];
    return usable.includes(command)
      ? [`* ${colour.bold(row[0])}`, ...row.slice(1)]
      : [`  ${row[0]}`, ...row.slice(1)].map((text) => colour.dim(text));
  });
  return [...aligned(rows), shell.usableNow];
}

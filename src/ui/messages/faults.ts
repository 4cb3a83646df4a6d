import { causeOf } from '../../support/errors.js';
import type { Fault, FaultCode } from '../../support/file-faults.js';
import type { Catalogue } from './language.js';

const KINDS_IN_INDONESIAN: Readonly<Record<FaultCode, string>> = {
  unreadable: 'berkasnya tidak ada atau tidak bisa dibaca',
  tooLarge: 'ukurannya terlalu besar',
  missing: 'ada isi yang kurang',
  badNumber: 'ada angka yang tidak sah',
  badRow: 'isinya rusak',
  unknownName: 'ada nama atau kode yang tidak dikenal',
  repeated: 'ada yang ditulis dua kali',
  badCount: 'jumlahnya tidak sesuai',
  contradiction: 'isinya saling bertentangan',
  foreign: 'berkasnya bukan simpanan Nimonspoli',
  newerVersion: 'berkasnya dibuat oleh versi yang lebih baru',
};

const CAUSES_IN_INDONESIAN = {
  EACCES: 'izin ditolak',
  EDQUOT: 'kuota disk habis',
  EEXIST: 'ada berkas lain dengan nama itu',
  EISDIR: 'itu sebuah folder',
  ENOENT: 'berkas atau foldernya tidak ada',
  ENOSPC: 'disk penuh',
  ENOTDIR: 'sebagian jalurnya bukan folder',
  EROFS: 'disk hanya bisa dibaca',
};

/** The lower layers explain in English. Another language says the gist first, and the English after this mark. */
export const DETAILS = '\nRincian: ';

/** What is wrong with a file. */
export const FILE_FAULT: Catalogue<(fault: Fault, details: string) => string> = {
  en: (_, details) => details,
  id: ({ code, line }, details) =>
    `${line === undefined ? '' : `di baris ${line}, `}${KINDS_IN_INDONESIAN[code]}.${DETAILS}${details}`,
};

/** Any other error of a lower layer. One that comes of a file operation ends in its cause. */
export const FAILURE: Catalogue<(details: string) => string> = {
  en: (details) => details,
  id(details) {
    const known = Object.entries(CAUSES_IN_INDONESIAN).find(([code]) => details.endsWith(causeOf({ code })));
    return `Permintaan itu gagal${known ? `: ${known[1]}` : ''}.${DETAILS}${details}`;
  },
};

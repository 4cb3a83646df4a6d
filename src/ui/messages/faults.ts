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

/** What is wrong with a file. Readers give the `details` in English, so another language says the gist first. */
export const FILE_FAULT: Catalogue<(fault: Fault, details: string) => string> = {
  en: (_, details) => details,
  id: ({ code, line }, details) =>
    `${line === undefined ? '' : `di baris ${line}, `}${KINDS_IN_INDONESIAN[code]}.\nRincian: ${details}`,
};

/** Something that the user gave is wrong. The message names the file, line or flag and the cause. Exit status 2. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** The work could not be done, for a reason that the message gives in full: a full disk, say. Exit status 1. */
export class Failure extends Error {
  override readonly name: string = 'Failure';
}

export function messageOf(thrown: unknown): string {
  try {
    const message = (thrown as Error | null | undefined)?.message;
    return typeof message === 'string' ? message : String(thrown);
  } catch {
    return 'a value that cannot be shown';
  }
}

export function codeOf(thrown: unknown): string | undefined {
  return (thrown as NodeJS.ErrnoException | null | undefined)?.code;
}

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file of that name is in the way',
  EFBIG: 'the file has reached the largest size allowed',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
};

/** Why a file operation failed, in plain words. */
export function causeOf(thrown: unknown): string {
  return CAUSES[codeOf(thrown) ?? ''] ?? messageOf(thrown);
}

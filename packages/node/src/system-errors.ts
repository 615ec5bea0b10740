import { getSystemErrorMap } from 'node:util';

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;

export const isAbsent = (error: unknown) =>
  ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ELOOP', 'ERR_INVALID_ARG_VALUE'].includes(codeOf(error) ?? '');

/** `permission denied`, without the call and the absolute path that Node puts in the message. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? message.replace(/\.$/, '');
}

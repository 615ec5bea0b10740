import { decode, Unreadable, type DecodedText } from '@lorelint/markdown';
import { messageOf } from '../errors.ts';
import type { Host } from './host.ts';

export interface FileText {
  readonly content: DecodedText | Unreadable;
  /** Absent when the file could not be opened. */
  readonly version?: string;
}

export function readText(host: Host, path: string): FileText {
  try {
    const { bytes, version } = host.read(path);
    return { content: decode(bytes), version };
  } catch (error) {
    return { content: new Unreadable(messageOf(error)) };
  }
}

export function versionOf(host: Host, path: string): string | undefined {
  try {
    return host.version?.(path) ?? host.read(path).version;
  } catch {
    return undefined;
  }
}

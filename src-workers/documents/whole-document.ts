import { maxDocumentBytes } from '@shared/documents/limits';
import type { ByteSource } from './byte-source';
import { tooLarge } from './unreadable';

export function refuseIfTooLarge(sizeBytes: number): void {
  if (sizeBytes > maxDocumentBytes) throw tooLarge('it', maxDocumentBytes);
}

export function wholeFile(source: ByteSource): Buffer {
  refuseIfTooLarge(source.sizeBytes);
  return source.read(0, source.sizeBytes);
}

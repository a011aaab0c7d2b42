// What an operation was asked to do, as data, so that another process can finish it or do it again.
import type { NameEncoding } from '@shared/archives/name-encodings';
import type { NewName } from '@shared/rename/plan';
import type { Rule } from '@shared/replace/rule';
import type { Target } from '@shared/replace/target';
import type { Change } from '@shared/transfer/changes';
import type { StandingAnswers } from '@shared/transfer/standing-answers';
import type { Summing } from '@workers/checksums/make';
import type { Linking } from '@workers/links/make-links';
import type { Packing } from '@workers/packing/pack';
import type { UnpackPlan } from '@workers/packing/unpack';
import type { ModeOrder } from '@workers/permissions/change-modes';
import type { Removal } from '@workers/sync/prepare';
import type { Roots } from '@workers/sync/roots';
import type { Transfer } from '@workers/transfer/plan';
import type { FileItem, Item } from '@workers/transfer/steps';

/** With its original's mode and date, where that is not on a disk to be looked at. */
export type FolderItem = Item & { readonly mode?: number; readonly modifiedMs?: number };

export interface SyncWork {
  readonly roots: Roots;
  /** A server or an archive takes part. */
  readonly isListed?: boolean;
  readonly verify: boolean;
  readonly removals: readonly Removal[];
  readonly folders: readonly FolderItem[];
  readonly unfinished: readonly Item[];
  readonly files: readonly FileItem[];
  /** The folders whose entries change, each with its counterpart. */
  readonly changing: readonly Item[];
}

export type Order =
  | { readonly kind: 'transfer'; readonly transfer: Transfer; readonly verify: boolean }
  /** A copy or move that other places take part in. It is planned afresh. */
  | { readonly kind: 'send'; readonly transfer: Transfer; readonly verify: boolean }
  /** Passwords are never written down. */
  | {
      readonly kind: 'unpack';
      readonly plan: UnpackPlan;
      readonly nameEncodings: Readonly<Record<string, NameEncoding>>;
    }
  | { readonly kind: 'pack'; readonly packing: Packing }
  | { readonly kind: 'links'; readonly linking: Linking }
  | { readonly kind: 'checksums'; readonly summing: Summing }
  | { readonly kind: 'modes'; readonly modes: ModeOrder }
  | { readonly kind: 'sync'; readonly work: SyncWork }
  | { readonly kind: 'rename'; readonly batch: readonly NewName[] }
  | { readonly kind: 'replace'; readonly rule: Rule; readonly targets: readonly Target[] }
  | { readonly kind: 'trash'; readonly paths: readonly string[] }
  | { readonly kind: 'replay'; readonly changes: readonly Change[] };

/** An order, and how the job was to answer. */
export interface Instruction {
  readonly order: Order;
  readonly answers: StandingAnswers;
  readonly backsUp: boolean;
}

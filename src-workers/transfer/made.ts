// Gives something new, such as a link or a checksum file, its name: with a copy's questions, backups and journal.
import { dirname } from 'node:path';
import type { Change, ChangeOf } from '@shared/transfer/changes';
import { untilClaimed } from '../disk/claim';
import { Draft } from '../disk/draft';
import { arrivalAt } from '../disk/inspect';
import { isFinal, land } from './backup';
import { findSlot } from './conflicts';
import type { Supervisor } from './supervisor';

/** `fill` makes it at the draft's path. `shownAs` is the path that stands for it in questions and reports. */
export function placeMade(
  { target, shownAs }: { target: string; shownAs: string },
  facts: Pick<ChangeOf<'made'>, 'what' | 'source'>,
  supervisor: Supervisor,
  fill: (draft: Draft) => void,
): void {
  const into = { target: dirname(target), holdsOwnFiles: false };
  supervisor.writeIn(into.target);
  const draft = Draft.beside(target);
  try {
    fill(draft);
    untilClaimed(() => {
      const slot = findSlot({ source: shownAs, target }, draft.inspect(), into, supervisor);
      if (!slot) return;
      const arrival = arrivalAt(slot.path, draft.inspect());
      const change: Change = isFinal(slot)
        ? { kind: 'replaced', ...arrival }
        : { kind: 'made', ...facts, ...arrival };
      land(slot, change, supervisor, (free) => draft.place(free));
      supervisor.record(change);
    });
  } finally {
    draft.abandon();
  }
}

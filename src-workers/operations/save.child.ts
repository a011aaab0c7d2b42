// Saves one file for src-main/helpers/save-file.ts, from pieces that come one request at a time.
import { writeWholeFile } from '../disk/whole-file';
import { serveParent } from '../serve-parent';

/** The path comes first, and an empty request last. */
export interface SaveStep {
  readonly path?: string;
  readonly piece?: string | Uint8Array;
}

let saving: Promise<void> | undefined;
let give = (_piece: SaveStep['piece']) => {};
let wantMore = () => {};

async function* pieces() {
  for (;;) {
    const piece = await new Promise<SaveStep['piece']>((resolve) => {
      give = resolve;
      wantMore();
    });
    if (piece === undefined) return;
    yield piece;
  }
}

serveParent(({ path, piece }: SaveStep) => {
  const wantsMore = new Promise<void>((resolve) => (wantMore = resolve));
  if (path === undefined) give(piece);
  else saving = writeWholeFile(path, pieces());
  return Promise.race([saving, wantsMore]);
});

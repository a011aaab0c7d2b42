import { useState } from 'react';
import { tableSize } from '@shared/games/arcade/scores';
import { formatCount } from '@shared/text/format';
import { showOverlay } from '../ui/overlays';
import type { Game } from './definition';
import { type Placing, readReplay, scoresOf } from './records';
import { Sheet } from './Sheet';
import { Stepper } from './Stepper';

function ScoreTables({
  game,
  opening,
  watch,
}: {
  game: Game;
  opening?: Partial<Placing>;
  watch?: (slot: number) => void;
}) {
  const { tables } = game;
  const scores = scoresOf(game).get();
  const [tableId, setTableId] = useState(opening?.table ?? tables.find(({ id }) => scores[id]?.length)?.id);
  const table = tables.find(({ id }) => id === tableId) ?? tables[0];
  const entries = (table && scores[table.id]) ?? [];
  return (
    <>
      {table && tables.length > 1 && (
        <Stepper
          label="Table"
          takesFocus
          value={table.id}
          choices={tables.map(({ id, title }) => [id, title] as const)}
          onChange={setTableId}
        />
      )}
      {!table || entries.length === 0 ? (
        <p className="arcade-notice arcade-no-scores">Nothing here yet. Finish a game to take first place.</p>
      ) : (
        <table className="arcade-table arcade-scores">
          <thead>
            <tr>
              {['Rank', 'Name', 'Score', 'Result', 'Date', 'Replay'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map(({ name, score, detail, timeMs, replaySlot }, index) => (
              <tr
                key={index}
                aria-current={(opening?.table === table.id && opening.rank === index + 1) || undefined}
              >
                <td>{index + 1}</td>
                <td>{name}</td>
                <td>
                  {formatCount(score)} <small>{table.unit}</small>
                </td>
                <td>{detail}</td>
                <td>{new Date(timeMs).toLocaleDateString(undefined, { dateStyle: 'medium' })}</td>
                <td>
                  {watch && replaySlot !== undefined ? (
                    <button
                      type="button"
                      className="pixel-button"
                      aria-label={`Watch replay ${index + 1}`}
                      title="Watch"
                      onClick={() => watch(replaySlot)}
                    >
                      {'>'}
                    </button>
                  ) : (
                    'None'
                  )}
                </td>
              </tr>
            ))}
            {Array.from({ length: tableSize - entries.length }, (_, index) => (
              <tr key={`vacant ${index}`} aria-hidden>
                <td>{entries.length + index + 1}</td>
                <td colSpan={5}>···</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** Shows the top ten, at the table and rank given in `opening`, and hands `watch` the replay that the player picks, if any. */
export async function showScores(
  game: Game,
  rulesVersion: number,
  watch: ((replay: unknown) => void) | undefined,
  opening?: Partial<Placing>,
): Promise<void> {
  const slot = await showOverlay<number>((close) => (
    <Sheet title="Top ten" accent={game.accent} close={close}>
      <ScoreTables game={game} opening={opening} watch={watch && close} />
    </Sheet>
  ));
  if (slot !== undefined) watch?.(await readReplay(game, rulesVersion, slot));
}

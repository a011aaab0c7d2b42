import { Play } from 'lucide-react';
import { useState } from 'react';
import { describeScore } from '@shared/games/arcade/scores';
import { IconButton } from '../ui/Button';
import { Select } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { tablesOf } from './score-tables';
import type { Game } from './definition';
import { InfoDialog } from './InfoDialog';
import { type Placing, readReplay, scoresOf } from './records';

function ScoreTables({
  game,
  placing,
  watch,
}: {
  game: Game;
  placing?: Placing;
  watch?: (slot: number) => void;
}) {
  const tables = tablesOf(game);
  const scores = scoresOf(game).get();
  const [tableId, setTableId] = useState(placing?.table ?? tables.find(({ id }) => scores[id]?.length)?.id);
  const table = tables.find(({ id }) => id === tableId) ?? tables[0];
  const entries = (table && scores[table.id]) ?? [];
  return (
    <>
      {table && tables.length > 1 && (
        <Select
          aria-label="Table"
          value={table.id}
          options={tables.map(({ id, title }) => [id, title])}
          onChange={setTableId}
        />
      )}
      {!table || entries.length === 0 ? (
        <p className="muted">Nothing here yet. Finish a game to take first place.</p>
      ) : (
        <table className="arcade-scores">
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
                aria-current={(placing?.table === table.id && placing.rank === index + 1) || undefined}
              >
                <td>{index + 1}</td>
                <td>{name}</td>
                <td>{describeScore(table, score)}</td>
                <td>{detail}</td>
                <td>{new Date(timeMs).toLocaleDateString(undefined, { dateStyle: 'medium' })}</td>
                <td>
                  {watch && replaySlot !== undefined ? (
                    <IconButton
                      label={`Watch replay ${index + 1}`}
                      icon={Play}
                      onClick={() => watch(replaySlot)}
                    />
                  ) : (
                    'None'
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** Shows the top ten, and hands `watch` the replay that the player picks, if any. */
export async function showScores(
  game: Game,
  rulesVersion: number,
  watch: ((replay: unknown) => void) | undefined,
  placing?: Placing,
): Promise<void> {
  const slot = await showOverlay<number>((close) => (
    <InfoDialog title="Top ten" close={close}>
      <ScoreTables game={game} placing={placing} watch={watch && close} />
    </InfoDialog>
  ));
  if (slot !== undefined) watch?.(await readReplay(game, rulesVersion, slot));
}

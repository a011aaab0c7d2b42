import { perfectRecallMoves } from '@shared/games/memory/recall';
import { plural } from '@shared/text/format';
import { stored, useStored } from '../../app/stored';
import { Field, Select } from '../../ui/fields';
import { type Round, capacities, levelChoices, options, rivals } from './round';

interface ChoicesProps {
  round: Round;
  deal: (changes: { level?: number }, rival?: Round['rival']) => void;
  setRound: (round: Round) => void;
}

export function Choices({ round, deal, setRound }: ChoicesProps) {
  const { table, level, rival } = round;
  const pairCount = table.faces.length / 2;
  const [best] = useStored(stored('game-scores', 'memory'))[`pairs-${pairCount}`] ?? [];
  return (
    <>
      <hr />
      <Field label="Board">
        <Select value={level} options={levelChoices} onChange={(value) => deal({ level: value })} />
      </Field>
      <Field label="Players">
        <Select value={rival} options={rivals} onChange={(value) => deal({ level }, value)} />
      </Field>
      {rival === 'computer' && (
        <Field label="The computer’s memory">
          <Select<number>
            value={round.capacity}
            options={capacities}
            onChange={(capacity) => {
              options.set({ capacity });
              setRound({ ...round, capacity });
            }}
          />
        </Field>
      )}
      {rival === 'solo' && (
        <p className="muted">
          Best here: {best ? `${plural(best.score, 'move')} in ${best.detail}` : 'none yet'}.
          <br />
          Perfect recall: {perfectRecallMoves(pairCount).toFixed(2)} moves on average.
        </p>
      )}
    </>
  );
}

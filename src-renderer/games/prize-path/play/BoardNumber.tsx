import { useState } from 'react';
import { Button } from '../../../ui/Button';
import { Field, TextInput } from '../../../ui/fields';
import { maxBoardNumber } from './attempt';

export function BoardNumber({ seed, onChoose }: { seed?: number; onChoose: (seed: number) => void }) {
  const [text, setText] = useState(String(seed ?? ''));
  return (
    <form
      className="prize-number"
      onSubmit={(event) => {
        event.preventDefault();
        onChoose(Number(text));
      }}
    >
      <Field label="Board number">
        <TextInput
          value={text}
          inputMode="numeric"
          maxLength={String(maxBoardNumber).length}
          onChange={(value) => setText(value.replace(/\D/g, ''))}
        />
      </Field>
      <Button type="submit" disabled={text === ''}>
        Go
      </Button>
    </form>
  );
}

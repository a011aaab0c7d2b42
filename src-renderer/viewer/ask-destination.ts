import { UserError } from '@shared/failure';
import { parseDestination } from '@shared/viewer/destination';
import { askText } from '../ui/questions';

export async function askForDestination(unit: 'line' | 'offset') {
  const read = (text: string) => {
    const destination = parseDestination(text, unit);
    if (!destination) throw new UserError('bad-input', help);
    return destination;
  };
  const help =
    unit === 'line'
      ? 'Type a line number from 1, or a share of the file such as 50%.'
      : 'Type a byte offset such as 4096 or 0x1000, or a share of the file such as 50%.';
  const label = unit === 'line' ? 'Line, or 50%' : 'Offset, such as 4096, 0x1000 or 50%';
  const answer = await askText({ title: `Go to ${unit}`, label, action: 'Go', accept: read });
  return answer === undefined ? undefined : read(answer);
}

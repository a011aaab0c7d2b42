import type { FormatReader } from '../format';
import { addMessage } from '../mail/message';
import { readOutlook } from '../mail/outlook';
import { wholeFile } from '../whole-document';

export const read: FormatReader = async ({ source, output }) =>
  addMessage(await readOutlook(wholeFile(source)), output);

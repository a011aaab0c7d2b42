import { z } from 'zod';
import { defineStored } from '../stored-format';
import { letterCases } from './letter-case';

const rule = z.object({
  pattern: z.string(),
  find: z.string(),
  replacement: z.string(),
  isRegex: z.boolean(),
  matchesCase: z.boolean(),
  letterCase: z.enum(letterCases),
  sparesExtension: z.boolean(),
});

export const renameStored = {
  rename: defineStored({
    version: 1,
    schema: z.object({ presets: z.array(z.object({ name: z.string(), rule })), lastRule: rule.optional() }),
    initial: { presets: [] },
  }),
};

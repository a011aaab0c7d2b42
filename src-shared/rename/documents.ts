import { z } from 'zod';
import { defineDocument } from '../store/document';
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

export const renameDocuments = {
  rename: defineDocument({
    version: 1,
    schema: z.object({ presets: z.array(z.object({ name: z.string(), rule })), lastRule: rule.optional() }),
    initial: { presets: [] },
  }),
};

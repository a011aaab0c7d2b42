import { z } from 'zod';

export const filePath = z
  .string()
  .min(1)
  .max(32_767)
  .refine((path) => !path.includes('\0'), 'A path cannot contain a NUL character');

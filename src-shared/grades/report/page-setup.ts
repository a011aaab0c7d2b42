// The paper, and the choices about a report that last from one to the next.
import { z } from 'zod';
import { limits } from '../gradebook';
import { marginInches } from './styles';
import { languages } from './wording';

export const papers = ['a4', 'letter'] as const;
export const orientations = ['auto', 'portrait', 'landscape'] as const;

export const pageSetupSchema = z.object({
  paper: z.enum(papers),
  language: z.enum(languages).optional(),
  orientation: z.enum(orientations).optional(),
  /** Each sheet is shrunk to one page, however small that makes it. */
  fitsOnePage: z.boolean().optional(),
  school: z.string().max(limits.characters).optional(),
  teacher: z.string().max(limits.characters).optional(),
});
export type PageSetup = z.infer<typeof pageSetupSchema>;

export const pixelsPerInch = 96;
export const pixelsPerDigit = 7.4;
const paperInches = { a4: [8.27, 11.69], letter: [8.5, 11] } as const;

/** The size of a page, and of what its margins leave, in CSS pixels. */
export function pageSize(paper: PageSetup['paper'], isLandscape: boolean) {
  const [short, long] = paperInches[paper];
  const [width, height] = isLandscape ? [long, short] : [short, long];
  return {
    width: width * pixelsPerInch,
    height: height * pixelsPerInch,
    innerWidth: (width - 2 * marginInches.side) * pixelsPerInch,
    innerHeight: (height - marginInches.top - marginInches.bottom) * pixelsPerInch,
  };
}

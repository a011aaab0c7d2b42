import { type Tags, tagsPerRequest } from '@shared/files/tags';
import { type Survey, taggableIn, withTags } from '@shared/rename/plan';
import { LookReader } from '../looks/reader';
import { tagsOf } from '../looks/tags';

export async function surveyWithTags(survey: Survey): Promise<Survey> {
  const [files, reader, found] = [taggableIn(survey), new LookReader(), [] as Tags[]];
  try {
    for (let at = 0; at < files.length; at += tagsPerRequest)
      found.push(
        ...(await tagsOf(
          reader,
          files.slice(at, at + tagsPerRequest).map(({ path }) => path),
        )),
      );
  } finally {
    reader.stop();
  }
  return withTags(survey, new Map(files.map(({ item }, at) => [item, found[at]])));
}

import { useEffect, useState } from 'react';
import { type TagColumnId, type Tags, tagText } from '@shared/files/tags';
import { printable } from '@shared/text/format';
import { type TaggedFile, knownTags, readTags } from './tags';

export function TagText({ path, version, column }: TaggedFile & { column: TagColumnId }) {
  const [read, setRead] = useState<TaggedFile & { tags?: Tags }>();
  const tags = read?.path === path && read.version === version ? read.tags : knownTags({ path, version });
  const isKnown = tags !== undefined;
  useEffect(() => {
    const [file, wanted] = [{ path, version }, new AbortController()];
    const show = () => wanted.signal.aborted || setRead({ ...file, tags: knownTags(file) });
    if (!isKnown) void readTags([file], wanted.signal).then(show);
    return () => wanted.abort();
  }, [path, version, isKnown]);
  if (!tags) return null;
  if (tags.problem !== undefined)
    return <span title={`Could not be read: ${printable(tags.problem)}`}>?</span>;
  const text = printable(tagText(tags, column));
  return <span title={text}>{text}</span>;
}

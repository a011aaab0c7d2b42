// A quick typist's next key is meant for the dialog that the last one opens. In a pane, Enter would start a file.

const swallow = (event: KeyboardEvent) => {
  event.preventDefault();
  event.stopPropagation();
};

/**
 * Code that loads on first use. After that `get` settles before the next key is handled, which `import()` does not
 * promise; until then, keys are dropped.
 */
export function dialogCode<Code>(load: () => Promise<Code>) {
  let code: Code | undefined;
  const preload = async (): Promise<Code> => (code ??= await load());
  async function get(): Promise<Code> {
    if (code) return code;
    const loading = new AbortController();
    addEventListener('keydown', swallow, { capture: true, signal: loading.signal });
    return preload().finally(() => loading.abort());
  }
  return { get, preload };
}

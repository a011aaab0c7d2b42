/** A task whose code loads on first use, so that the others do not wait for it. */
export function later<Inputs extends unknown[], Output>(load: () => Promise<(...inputs: Inputs) => Output>) {
  return async (...inputs: Inputs) => (await load())(...inputs);
}

import { createHandlers } from '@main/tools/handlers';
import { app } from './handlers';

/** `app`, with links, permissions and checksums. */
export function appWithTools(env?: Parameters<typeof app>[0]) {
  const base = app(env);
  const tools = createHandlers(base.services);
  return {
    ...base,
    tools,
    perform: async (channel: keyof typeof tools, order: object) => {
      await tools[channel]({ makesFolder: false, ...order });
      await base.finished();
    },
    verify: async (...lists: string[]) => tools['tools:verification'](await tools['tools:verify'](lists)),
  };
}

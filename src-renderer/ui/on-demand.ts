import { type ComponentType, createElement, useEffect, useState } from 'react';

/** A component whose code loads when it is first drawn. React's lazy() would hold that paint back by 300 ms. */
export function onDemand(load: () => Promise<{ default: ComponentType }>): ComponentType {
  let loaded: ComponentType | undefined;
  return function OnDemand() {
    const [Component, setComponent] = useState(() => loaded);
    useEffect(() => void load().then((code) => setComponent(() => (loaded = code.default))), []);
    return Component ? createElement(Component) : null;
  };
}

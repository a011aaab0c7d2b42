import { PanelLeft, Plus, Search, Wrench, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { printable } from '@shared/text/format';
import { useStored } from '../app/stored';
import { hintFor } from '../commands/menus';
import { runCommand } from '../commands/registry';
import { Button, IconButton } from '../ui/Button';
import { showTools } from './menus';
import { type Side, sidebarSettings, usePanes } from './panes';
import { titleOf } from './tab';
import { showTabMenu } from './tab-commands';
import { closeTab, showTab } from './tabs';

export function TabBar({ side }: { side: Side }) {
  const { tabs, activeTab } = usePanes((panes) => panes[side]);
  const hasSidebar = useStored(sidebarSettings).isShown;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (tabs.length > 1)
      list.current?.children[activeTab]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [activeTab, tabs.length]);

  return (
    <div className="pane-tabs">
      {side === 'left' && (
        <IconButton
          label="Sidebar"
          title={hintFor('files.sidebar')}
          icon={PanelLeft}
          aria-expanded={hasSidebar}
          onClick={() => runCommand('files.sidebar')}
        />
      )}
      <div ref={list} role="tablist" aria-label="Tabs">
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            aria-selected={index === activeTab}
            title={printable(tab.results?.title ?? tab.path)}
            data-drop-tab={tab.id}
            onClick={({ target }) =>
              ((target as Element).closest('.pane-tab-close') ? closeTab : showTab)(side, index)
            }
            onAuxClick={(event) => event.button === 1 && closeTab(side, index)}
            onContextMenu={(event) => {
              event.preventDefault();
              showTab(side, index);
              void showTabMenu(event.currentTarget);
            }}
          >
            {tab.results && <Search size={13} aria-hidden />}
            <span className="truncate">{printable(titleOf(tab))}</span>
            {tabs.length > 1 && <X className="pane-tab-close" size={18} aria-hidden />}
          </button>
        ))}
      </div>
      <IconButton
        label="New tab"
        title={hintFor('files.new-tab')}
        icon={Plus}
        onClick={() => runCommand('files.new-tab')}
      />
      <Button
        variant="quiet"
        className="pane-tools"
        icon={Wrench}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => void showTools(side, currentTarget)}
      >
        Tools
      </Button>
    </div>
  );
}

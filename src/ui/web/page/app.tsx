import { render, type VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { LANGUAGES } from '../../messages/language.js';
import { WEB } from '../messages.js';
import type { Site } from '../protocol.js';
import { Api } from './api.js';
import { pressShortcut, Select } from './controls.js';
import { PageContext, type Tab, useChoice, useWindow } from './hooks.js';
import { leaderboardTab } from './leaderboard.js';

const LANGUAGE_NAMES = { en: 'English', id: 'Indonesia' };

/** Draws the page, with those of the tabs that the server can answer for. */
export async function mount(all: readonly Tab<unknown>[]): Promise<void> {
  const site = await new Api('en').get<Site>('site');
  const tabs = [...all.filter(({ service = '' }) => service in site.services), leaderboardTab];
  addEventListener('keydown', pressShortcut);
  render(<App site={site} tabs={tabs} />, document.body);
}

function App({ site, tabs }: { readonly site: Site; readonly tabs: readonly Tab<unknown>[] }): VNode {
  const [lang, setLang] = useChoice(`lang-${site.lang}`, LANGUAGES, site.lang);
  const page = useMemo(() => ({ site, lang, api: new Api(lang) }), [lang]);
  useEffect(() => document.documentElement.setAttribute('lang', lang), [lang]);

  const address = useWindow('hashchange', () => location.hash);
  const [, named, path = '', query = ''] = /^#?(\w*)(?:\/([^?]*))?(?:\?(.*))?/.exec(address) ?? [];
  const tab = tabs.find(({ name }) => name === named) ?? tabs.find(({ preferred }) => preferred) ?? tabs[0];

  return (
    <PageContext.Provider value={page}>
      <header class="masthead">
        <h1>Nimonspoli</h1>
        <nav>
          {tabs.map(({ name, words }) => (
            <a key={name} href={`#${name}`} aria-current={name === tab.name ? 'page' : undefined}>
              {words[lang].tab}
            </a>
          ))}
        </nav>
        <Select
          label={WEB[lang].language}
          value={lang}
          options={LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]])}
          onChange={setLang}
        />
      </header>
      <main>
        <tab.Screen about={site.services[tab.service ?? '']} path={path} query={query} />
      </main>
    </PageContext.Provider>
  );
}

import { render, type VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { LANGUAGES } from '../../messages/language.js';
import { WEB } from '../messages.js';
import type { Site } from '../protocol.js';
import { Api } from './api.js';
import { Alert, Select } from './controls.js';
import { PageContext, type Tab, useChoice, usePolling, useWindow } from './hooks.js';
import { listenToInput } from './input.js';
import { leaderboardTab } from './leaderboard.js';

const LANGUAGE_NAMES = { en: 'English', id: 'Indonesia' };

/** Draws the page, with those of the tabs that the server can answer for. */
export async function mount(all: readonly Tab[]): Promise<void> {
  const site = await new Api('en').get<Site>('site');
  listenToInput();
  render(<App first={site} all={all} />, document.body);
}

function App({ first, all }: { readonly first: Site; readonly all: readonly Tab[] }): VNode {
  const [site, setSite] = useState(first);
  const [reachable, setReachable] = useState(true);
  const [lang, setLang] = useChoice(`lang-${first.lang}`, LANGUAGES, first.lang);
  const page = useMemo(() => ({ site, lang, api: new Api(lang) }), [site, lang]);
  useEffect(() => document.documentElement.setAttribute('lang', lang), [lang]);

  // Whatever the page has loaded is loaded again from a server that has been restarted.
  usePolling(async () => {
    const now = await page.api.get<Site>('site').catch(() => undefined);
    setReachable(now !== undefined);
    if (now !== undefined && now.instance !== site.instance) setSite(now);
  });

  const tabs = [...all.filter(({ service = '' }) => service in site.services), leaderboardTab];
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
        <Alert>{!reachable && WEB[lang].unreachable}</Alert>
        <tab.Screen about={site.services[tab.service ?? '']} path={path} query={query} />
      </main>
    </PageContext.Provider>
  );
}

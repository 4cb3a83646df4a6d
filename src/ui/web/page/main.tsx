import { render, type VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { MatchScreen } from '../../../games/nimonspoli/web/page/match/screen.js';
import { SudokuScreen } from '../../../games/sudoku/web/page/screen.js';
import { LANGUAGES } from '../../messages/language.js';
import { WEB } from '../../messages/page.js';
import type { Site } from '../protocol.js';
import { Api } from './api.js';
import { pressShortcut, Select } from './controls.js';
import { PageContext, useChoice, useWindow } from './hooks.js';
import { Leaderboard } from './leaderboard.js';
import { GameList } from './run/list.js';
import { Replay } from './run/replay.js';

const TABS = ['table', 'run', 'sudoku', 'leaderboard'] as const;
const LANGUAGE_NAMES = { en: 'English', id: 'Indonesia' };

function App({ site }: { readonly site: Site }): VNode {
  const [lang, setLang] = useChoice(`lang-${site.lang}`, LANGUAGES, site.lang);
  const page = useMemo(() => ({ site, lang, text: WEB[lang], api: new Api(lang) }), [lang]);
  useEffect(() => document.documentElement.setAttribute('lang', lang), [lang]);

  // An address is #tab, #run/GAME or #run?FILTERS.
  const [, named, game, query = ''] =
    /^#?(\w*)(?:\/(\d+))?(?:\?(.*))?/.exec(useWindow('hashchange', () => location.hash)) ?? [];
  const tabs = TABS.filter((tab) => tab !== 'run' || site.run);
  const tab = tabs.find((known) => known === named) ?? (site.run ? 'run' : 'table');

  return (
    <PageContext.Provider value={page}>
      <header class="masthead">
        <h1>Nimonspoli</h1>
        <nav>
          {tabs.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? 'page' : undefined}>
              {page.text.tabs[name]}
            </a>
          ))}
        </nav>
        <Select
          label={page.text.language}
          value={lang}
          options={LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]])}
          onChange={setLang}
        />
      </header>
      <main>
        {tab === 'table' && <MatchScreen />}
        {tab === 'run' && site.run && !game && <GameList run={site.run} query={query} />}
        {tab === 'run' && game && <Replay key={game} number={Number(game)} query={query} />}
        {tab === 'sudoku' && <SudokuScreen />}
        {tab === 'leaderboard' && <Leaderboard />}
      </main>
    </PageContext.Provider>
  );
}

addEventListener('keydown', pressShortcut);
render(<App site={await new Api('en').get<Site>('site')} />, document.body);

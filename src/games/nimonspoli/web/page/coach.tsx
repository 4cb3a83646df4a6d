import type { VNode } from 'preact';
import { percent } from '../../../../support/text.js';
import { percentIn } from '../../../../ui/messages/language.js';
import { mistakeLines, points, REVIEW } from '../../../../ui/messages/review.js';
import type { Review } from '../../../../ui/review/reviewer.js';
import { Alert, Confirm, Sheet } from '../../../../ui/web/page/controls.js';
import { useLoaded, usePage } from '../../../../ui/web/page/hooks.js';
import { SeatChart } from '../board/chart.js';
import { useScene } from '../board/context.js';
import { Token } from '../board/pieces.js';
import { PAGE_TEXT } from '../messages.js';
import { CommandDialog, useMatch } from './controls.js';

/** The first hint of a match takes it off the leaderboard. */
export function ConfirmHint(): VNode {
  const { text } = usePage(PAGE_TEXT);
  const { send, open } = useMatch();
  return <Confirm question={text.confirmHint} onYes={() => send({ type: 'hint' })} onNo={() => open(undefined)} />;
}

/** Nothing, until a hint has been asked for. */
export function Hint(): VNode | null {
  const { lang } = usePage(PAGE_TEXT);
  const { words } = useScene();
  const { hint } = useMatch().frame;
  if (hint === null) return null;
  const rows = hint.map(({ chance, move }) => [percentIn(chance, lang), move[lang]]);
  return (
    <div class="hint" role="status">
      <small>{words.text.actions.hint}</small>
      <Sheet rows={rows} align="rw" />
    </div>
  );
}

export function MatchReview(): VNode {
  const { text, lang, api } = usePage(PAGE_TEXT);
  const { match } = useMatch().frame;
  const { value, error } = useLoaded(() => api.get<Review>('match/review', { match }), [lang]);
  return (
    <CommandDialog title={text.buttons.review}>
      {value ? <Findings review={value} /> : !error && <p role="status">{text.reviewing}</p>}
      <Alert>{error}</Alert>
    </CommandDialog>
  );
}

function Findings({ review: { chances, seats, mistakes } }: { readonly review: Review }): VNode {
  const { text, lang } = usePage(REVIEW);
  const { words } = useScene();
  const causes = seats.map(({ luck, play, lost }, seat) => [
    <Token key="token" seat={seat} />,
    words.name(seat),
    ...[luck, play, -lost].map(points),
  ]);
  return (
    <div class="review stacks">
      <h3>{text.chances}</h3>
      <SeatChart
        label={text.chances}
        points={[...chances.map((round) => round.chances), seats.map(({ end }) => end)]}
        top={1}
        format={(share) => percent(share, 0)}
        ticks={[...chances.map(({ round }) => String(round)), text.end]}
      />
      <h3>{text.causes}</h3>
      <Sheet columns={['', '', text.luck, text.play, text.lost]} rows={causes} align="lwrrr" />
      {mistakes.length === 0 ? <p>{text.noMistakes}</p> : <h3>{text.mistakes}</h3>}
      {mistakes.map((mistake) => {
        const [chosen, better] = mistakeLines(mistake, words.name(mistake.seat), lang);
        return (
          <p key={mistake.step} class={`mistake seat-${mistake.seat}`}>
            {chosen} <strong>{better}</strong>
          </p>
        );
      })}
    </div>
  );
}

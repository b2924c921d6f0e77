import { setTimeout as sleep } from 'node:timers/promises';
import type { Words } from '@frontrow/contracts';
import { addCommentary, createMatch, listMatches, postScore, readCoverage } from '@frontrow/contracts/match';
import type { Coverage, ScoreReport } from '@frontrow/contracts/match';
import { hasEnded, isGameOver, isSeriesOver, leaderOf, plusOne } from '@frontrow/score';
import type { Client } from '@frontrow/service';
import { hoursFromNow } from './sample-steps';
import { ensureLeague } from './sample-tournament';

const EVERY_MS = 6000;
const POINTS_TO_WIN = 13;
const stage = { zh: '练习赛', en: 'Warm-up' };

/** Plays one warm-up match after another through the webhook, as a feed would, so the console can override it. */
export async function playSampleMatches(operator: () => Client): Promise<{ stop(): Promise<void> }> {
  const stopping = new AbortController();
  let matchId = await currentMatch(operator());
  const step = async (): Promise<void> => {
    const match = await operator().expect(readCoverage, { params: { matchId } });
    if (hasEnded(match.board.status)) matchId = await currentMatch(operator());
    else await playOn(operator(), match);
  };
  const play = async (): Promise<void> => {
    // Whoever tries the demo may override the feed or stop an app, and the next step carries on from there.
    do await step().catch(() => undefined);
    while (await sleep(EVERY_MS, true, { signal: stopping.signal }).catch(() => false));
  };
  const playing = play();
  return {
    stop() {
      stopping.abort();
      return playing;
    },
  };
}

async function currentMatch(operator: Client): Promise<string> {
  const { tournamentId, teamIds } = await ensureLeague(operator);
  const { items } = await operator.expect(listMatches, { params: { tournamentId }, query: { limit: 5000 } });
  const unfinished = items.find((match) => match.stage.en === stage.en && !hasEnded(match.status));
  if (unfinished) return unfinished.id;
  const teams = Object.values(teamIds);
  const slots = [0, 1].map(() => ({ teamId: teams.splice(Math.floor(Math.random() * teams.length), 1)[0] }));
  const body = { stage, startsAt: hoursFromNow(0), bestOf: 3, slots };
  return (await operator.expect(createMatch, { params: { tournamentId }, body })).id;
}

async function playOn(operator: Client, match: Coverage): Promise<void> {
  const params = { matchId: match.id };
  const { report, remark } = nextMove(match);
  await operator.expect(postScore, { params, body: report });
  if (!remark) return;
  for (const language of ['zh', 'en'] as const) {
    await operator.expect(addCommentary, { params, body: { language, text: remark[language] } });
  }
}

function nextMove({ board, bestOf, slots }: Coverage): { report: ScoreReport; remark?: Words } {
  const { status, game, series, points } = board;
  if (status === 'scheduled') {
    const remark = { zh: '双方选手已就位，比赛开始。', en: 'The players are in their seats, and we are under way.' };
    return { report: { status: 'live' }, remark };
  }
  if (isSeriesOver(series, bestOf)) return { report: { status: 'finished' } };
  if (isGameOver(board)) return { report: { status: 'live', game: game + 1 } };
  const leader = leaderOf(points);
  if (leader === undefined || points[leader] < POINTS_TO_WIN) {
    return { report: { points: plusOne(points, Math.random() < 0.5 ? 0 : 1) } };
  }
  const [name, score] = [slots[leader]?.name, `${Math.max(...points)}:${Math.min(...points)}`];
  const remark = {
    zh: `${name?.zh}以 ${score} 拿下第 ${game} 局。`,
    en: `${name?.en} close out game ${game}, ${score}.`,
  };
  return { report: { series: plusOne(series, leader), status: 'break' }, remark };
}

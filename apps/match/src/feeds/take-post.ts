import { notFound, type Refusal } from '@frontrow/contracts';
import type { NewEvents, ScoreSource } from '@frontrow/contracts/match';
import { Database, type Transaction } from '@frontrow/database';
import { boardAfter, eventsBetween, hasEnded, total, type Happening, type Report } from '@frontrow/score';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { MatchLog, type LockedMatch } from '../scores/match-log';
import { RefusedInputs } from '../scores/refused-inputs';
import { Objection, objectToScore, objectToSteps } from '../scores/rules';
import { TeamRow } from '../teams/team.entity';
import type { Adapter, Scene } from './adapter';
import type { FeedRow } from './feeds';

interface Objected {
  objection: Objection;
  report?: Report;
}

/** The one way in for every feed. */
@Injectable()
export class TakePost {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly refused: RefusedInputs,
  ) {}

  async run(matchId: string, source: ScoreSource, adapter: Adapter): Promise<NewEvents | Refusal> {
    const outcome = await this.database.transaction<NewEvents | Refusal | Objected>(async (tx) => {
      const match = await this.log.lock(tx, matchId);
      if (!match) return notFound();
      await tx.run('INSERT IGNORE INTO feed (matchId) VALUES (?)', [matchId]);
      const feed = (await tx.row('SELECT * FROM feed WHERE matchId = ?', [matchId])) as FeedRow;
      const read = adapter(await sceneOf(tx, match, feed));
      const { version, ...report } = read instanceof Objection ? { version: undefined } : read;
      const lastVersion = feed.source === source ? feed.version : 0;
      const heard = [source, new Date(), Math.max(version ?? 0, lastVersion), matchId];
      await tx.run('UPDATE feed SET source = ?, heardAt = ?, version = ? WHERE matchId = ?', heard);
      if (read instanceof Objection) return { objection: read };

      const happenings = eventsBetween(boardAfter(match.last), report);
      const isStale = version !== undefined && version < lastVersion;
      const objection = objectTo(match, feed, isStale, report, happenings);
      return objection ? { objection, report } : { events: await this.log.append(tx, match, happenings) };
    });
    return 'objection' in outcome ? this.refused.keep(matchId, source, outcome.objection, outcome.report) : outcome;
  }
}

function objectTo(
  match: LockedMatch,
  feed: FeedRow,
  isStale: boolean,
  report: Report,
  happenings: Happening[],
): Objection | undefined {
  const board = boardAfter(match.last);
  const { series = board.series, game = Math.max(board.game, total(series)) } = report;
  const impossible = objectToScore({ game, series }, match.bestOf);
  if (happenings.length === 0 && !impossible) return undefined;
  if (hasEnded(match.status)) return new Objection('ended', `The match is ${match.status}.`);
  if (feed.overridden) return new Objection('overridden', 'An operator has overridden the feed.');
  if (isStale) return new Objection('stale', 'A later post has been taken already.');
  return impossible ?? objectToSteps(match.status, happenings);
}

async function sceneOf(tx: Transaction, match: LockedMatch, { swapped }: FeedRow): Promise<Scene> {
  const ids = [match.teamAId, match.teamBId];
  const teams = await tx.manager.findBy(TeamRow, { id: In(ids.filter((id) => id !== null)) });
  const plain = (name: unknown): string => (typeof name === 'string' ? name.trim().toLowerCase() : '');
  const slotNamed = (given: unknown[]): number => {
    const isNamed = ({ name, shortName }: TeamRow): boolean =>
      [name.zh, name.en, shortName].some((own) => given.map(plain).includes(plain(own)));
    return ids.indexOf(teams.find(isNamed)?.id ?? '');
  };
  return {
    board: boardAfter(match.last),
    bestOf: match.bestOf,
    slotOfFirst(first, second) {
      if (slotNamed(first) === 0 || slotNamed(second) === 1) return 0;
      return slotNamed(first) === 1 || slotNamed(second) === 0 || swapped ? 1 : 0;
    },
  };
}

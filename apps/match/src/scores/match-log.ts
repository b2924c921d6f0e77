import { scoreChanged, type CaughtUp, type ScoreCursor } from '@frontrow/contracts/match';
import { Database, type Sql, type Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { RESUMABLE_EVENTS, type Happening, type MatchEvent } from '@frontrow/score';
import { Pushes } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { matchLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { toShowMatches } from '../matches/describe-matches';
import { MatchRow } from '../matches/match.entity';
import { actionBetween } from './rules';

/** A match whose row is locked, so that nobody else can add to its log. */
export interface LockedMatch extends MatchRow {
  last: MatchEvent | undefined;
}

/** Every match's events. They are only ever added, and numbered under the match's row lock, so there are no gaps. */
@Injectable()
export class MatchLog {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly outbox: Outbox,
    private readonly pushes: Pushes,
  ) {}

  async lock(tx: Transaction, id: string): Promise<LockedMatch | undefined> {
    const match = await tx.manager.findOne(MatchRow, { where: { id }, lock: { mode: 'pessimistic_write' } });
    return match ? { ...match, last: (await this.latest([id], tx)).get(id) } : undefined;
  }

  async append(tx: Transaction, match: LockedMatch, happenings: Happening[]): Promise<MatchEvent[]> {
    if (happenings.length === 0) return [];
    const { id, last } = match;
    const at = Math.max(Date.now(), last?.at ?? 0);
    const events = happenings.map((happening, index) => ({ seq: (last?.seq ?? 0) + index + 1, at, ...happening }));
    await tx.run('INSERT INTO match_event VALUES ?', [events.map((event) => [id, event.seq, JSON.stringify(event)])]);

    let before = match.status;
    for (const { status } of events) {
      const action = actionBetween(before, status);
      if (action) await this.transitions.apply(tx, matchLifecycle, action, { where: { id }, expect: 1 });
      before = status;
    }
    const changes = (await toShowMatches(tx, [match])).map((each) => scoreChanged.of(id, { match: each, events }));
    this.outbox.add(tx, changes);
    tx.afterCommit.push(() => this.pushes.sendEvents(id, events));
    return events;
  }

  async after(matchId: string, seq: number): Promise<MatchEvent[]> {
    const sql = 'SELECT event FROM match_event WHERE matchId = ? AND seq > ? ORDER BY seq';
    const rows = await this.database.rows<{ event: string }>(sql, [matchId, seq]);
    return rows.map(({ event }) => JSON.parse(event) as MatchEvent);
  }

  /** Has a key for each of the matches that exists. */
  async latest(matchIds: string[], sql: Sql = this.database): Promise<Map<string, MatchEvent | undefined>> {
    if (matchIds.length === 0) return new Map();
    const rows = await sql.rows<{ id: string; event: string | null }>(
      `SELECT id, (SELECT event FROM match_event WHERE matchId = matches.id ORDER BY seq DESC LIMIT 1) AS event
       FROM matches WHERE id IN (?)`,
      [matchIds],
    );
    return new Map(rows.map(({ id, event }) => [id, event ? (JSON.parse(event) as MatchEvent) : undefined]));
  }

  /** One read when nobody is behind, which is nearly always. */
  async catchUp(cursors: ScoreCursor[]): Promise<CaughtUp> {
    const matches: CaughtUp['matches'] = [];
    for (const [matchId, last] of await this.latest(cursors.map((cursor) => cursor.matchId))) {
      const seq = last?.seq ?? 0;
      const oldest = Math.min(...cursors.filter((cursor) => cursor.matchId === matchId).map(({ after }) => after));
      const events = oldest < seq ? await this.after(matchId, Math.max(oldest, seq - RESUMABLE_EVENTS)) : [];
      matches.push({ matchId, events: events.slice(-RESUMABLE_EVENTS) });
    }
    return { matches };
  }
}

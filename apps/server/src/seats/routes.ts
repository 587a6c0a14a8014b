import {
  enterSeat,
  type Key,
  namesake,
  perform,
  type Room,
  type Seat,
  setPassphrase,
  takeSeat,
  withdrawClaim,
} from '@dodeca/engine';
import {
  claimSchema,
  type Invitation,
  newSeatSchema,
  type Pass,
  passphraseSchema,
  type Regular,
  returnSchema,
} from '@dodeca/protocol';
import { type Request, Router } from 'express';
import { addressOf } from '../guards/origin.ts';
import { bearer, holderAt, tableAt } from '../http/members.ts';
import { accepted, parseBody, reject } from '../http/problems.ts';
import { hashKey } from '../secrets.ts';
import { holderOf, identify, type Link, linkWith } from '../tables/admission.ts';
import { forbidden, refused } from '../tables/answers.ts';
import type { Work } from '../tables/batch.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Running } from '../tables/services.ts';
import type { Tables } from '../tables/tables.ts';
import { keptKey } from './keys.ts';
import { hashPassphrase, isPassphrase } from './passphrase.ts';

const DEAD_LINK = forbidden('This link no longer works. Ask the GM for a new one.');
const WRONG_PASSPHRASE = forbidden('That is not this seat’s passphrase.');
const NO_SUCH_SEAT = forbidden('That seat is no longer at the table.');
const NOT_SEATED = forbidden('You have no seat at this table.');
const DONE_BEFORE = refused('stale', '');

const regularsOf = (room: Room): Regular[] =>
  Object.values(room.seats)
    .filter(
      ({ status, name }) => status === 'seated' || (status === 'removed' && !namesake(room, name)),
    )
    .map(({ id, name, isOwner, passphraseHash, status }) => ({
      seat: id,
      name,
      isOwner,
      hasPassphrase: status === 'seated' && passphraseHash !== null,
      removed: status === 'removed',
    }));

/** The ways into a seat. Each checks its link when its turn comes, as that may be renewed while it waits. */
export function seatRoutes({ tables, env, guards }: Running & { tables: Tables }): Router {
  const linkOf = (request: Request, room: Room): Link | null =>
    linkWith(room, bearer(request), env.now());

  /** The key follows from the attempt, so that one whose answer was lost gets the same seat again. */
  async function issuePass(
    table: LiveTable,
    request: Request,
    { attempt = env.secret(), aim }: { attempt?: string; aim: string },
    work: (key: Key) => Work,
  ): Promise<Pass> {
    const key = hashKey(`${table.id} ${aim} ${attempt}`).slice(0, 32);
    const enter = work(keptKey(key, request, env.now()));
    const answer = await table.submit((state) =>
      holderOf(state.room, key) ? DONE_BEFORE : enter(state),
    );
    if (answer !== DONE_BEFORE) accepted(answer);
    return { table: table.id, key };
  }

  /** One address cannot use up the seat's tries, and many cannot go on for ever. */
  async function mustKnow(passphrase: string, seat: Seat, request: Request): Promise<void> {
    if (seat.passphraseHash === null) reject(403, `${seat.name}’s seat has no passphrase.`);
    if (
      (await guards.spend('guesses', `${seat.id} ${addressOf(request)}`)) > 1 ||
      (await guards.spend('guessesAtSeat', seat.id)) > 1
    )
      reject(429, 'That passphrase has been tried too often. Try again in an hour.');
    if (!(await isPassphrase(passphrase, seat.passphraseHash))) accepted(WRONG_PASSPHRASE);
  }

  return Router()
    .get('/tables/:table/invitation', async (request, response) => {
      const { state, rules } = await tableAt(tables, request);
      const link = linkOf(request, state.room) ?? reject(403, DEAD_LINK.reason);
      response.json({
        name: state.room.name,
        rules: rules.name,
        kind: link.kind,
        mustKnock: state.room.mustKnock,
        seatName: link.kind === 'seat' ? link.seat.name : null,
        moves: link.kind === 'seat' && link.way === 'moved',
        people: link.kind === 'player' ? regularsOf(state.room) : [],
      } satisfies Invitation);
    })
    .post('/tables/:table/seats', async (request, response) => {
      const table = await tableAt(tables, request);
      const { name, attempt } = parseBody(newSeatSchema, request.body);
      const pass = await issuePass(
        table,
        request,
        { attempt, aim: 'a new seat' },
        (key) => (state) =>
          linkOf(request, state.room)?.kind === 'player'
            ? perform(table.rules, state, takeSeat({ name, ...key }), env)
            : DEAD_LINK,
      );
      response.status(201).json(pass);
    })
    .post('/tables/:table/claims', async (request, response) => {
      const table = await tableAt(tables, request);
      const { attempt } = parseBody(claimSchema, request.body ?? {});
      const aim = bearer(request);
      const pass = await issuePass(table, request, { attempt, aim }, (key) => (state) => {
        const link = linkOf(request, state.room);
        return link?.kind === 'seat'
          ? perform(table.rules, state, enterSeat({ ...link, key }), env)
          : DEAD_LINK;
      });
      response.status(201).json(pass);
    })
    .post('/tables/:table/returns', async (request, response) => {
      const table = await tableAt(tables, request);
      if (linkOf(request, table.state.room)?.kind !== 'player') accepted(DEAD_LINK);
      const { seat: id, passphrase, attempt } = parseBody(returnSchema, request.body);
      const asked = table.state.room.seats[id] ?? reject(403, NO_SUCH_SEAT.reason);
      if (passphrase !== undefined) await mustKnow(passphrase, asked, request);
      const way = passphrase === undefined ? 'claimed' : 'passphrase';
      const aim = `${id} ${way}`;
      const pass = await issuePass(table, request, { attempt, aim }, (key) => (state) => {
        const seat = state.room.seats[id];
        if (linkOf(request, state.room)?.kind !== 'player') return DEAD_LINK;
        // Only the GM can undo a removal.
        if (seat?.status !== 'seated' && (seat?.status !== 'removed' || way !== 'claimed'))
          return NO_SUCH_SEAT;
        if (way === 'passphrase' && seat.passphraseHash !== asked.passphraseHash)
          return WRONG_PASSPHRASE;
        return perform(table.rules, state, enterSeat({ seat, way, key }), env);
      });
      response.status(201).json(pass);
    })
    .delete('/tables/:table/returns', async (request, response) => {
      const { table } = await holderAt(tables, request);
      const work: Work = (state) => {
        const holder = holderOf(state.room, bearer(request));
        if (holder?.device.status !== 'claiming')
          return forbidden('That has been answered already.');
        const claim = { seat: holder.seat.id, device: holder.device.id };
        return perform(table.rules, state, withdrawClaim(claim), env);
      };
      accepted(await table.submit(work));
      response.json({});
    })
    .put('/tables/:table/passphrase', async (request, response) => {
      const { table, member } = await holderAt(tables, request);
      if (member.is !== 'seated') accepted(NOT_SEATED);
      const { passphrase } = parseBody(passphraseSchema, request.body);
      const hash = passphrase === null ? null : await hashPassphrase(passphrase);
      const work: Work = (state) =>
        identify(state.room, bearer(request)).is === 'seated'
          ? perform(table.rules, state, setPassphrase({ seat: member.seat.id, hash }), env)
          : NOT_SEATED;
      accepted(await table.submit(work));
      response.json({});
    });
}

import type { Command } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { deadlinesOf } from '../../game/deadlines.ts';
import { noteGmAway } from '../../game/pause.ts';
import { skirmish, type Subject, testOfPlans } from './subject.ts';

export function pause(subject: Subject) {
  const ofPlans = testOfPlans(subject);

  function atTable() {
    const all = skirmish(subject);
    const { table, ana } = all;
    const creature = table.id('Hero A');
    const codeOf = (command: Command) => {
      const answer = table.try(command, ana);
      return answer.ok ? 'ok' : answer.code;
    };
    const move: Command = { type: 'move', creature, to: [11, 7] };
    const talk: Command[] = [
      { type: 'say', text: 'Back in five' },
      { type: 'roll', formula: '1d6' },
      { type: 'note', creature, text: 'Buy rope' },
      { type: 'write-handout', handout: 'diary', title: 'Diary', text: '' },
    ];
    const upkeep: Command[] = [
      { type: 'rename', creature, name: 'Alda' },
      { type: 'add-hero', hero: subject.rules.heroes[2]!.id },
    ];
    return { ...all, creature, codeOf, move, talk, upkeep };
  }

  describe('a pause', () => {
    test('stops what players would change, and neither their talk nor the GM', () => {
      const { table, codeOf, move, talk, upkeep } = atTable();
      table.do({ type: 'pause', on: true });
      expect(table.view('party').paused).toBe('gm');
      expect([move, ...upkeep].map(codeOf)).toEqual(['paused', 'paused', 'paused']);
      expect(talk.map(codeOf)).toEqual(['ok', 'ok', 'ok', 'ok']);
      table.do(move);
      table.do({ type: 'undo', action: table.lastAction });
      expect(codeOf(move)).toBe('paused');
      table.do({ type: 'pause', on: false });
      expect([codeOf(move), table.view('party').paused]).toEqual(['ok', undefined]);
    });

    test('lets a player make the roll that the GM asks for', () => {
      const { table, ana, creature } = atTable();
      table.do({ type: 'pause', on: true });
      table.rule(subject.ask([creature]) as object);
      table.answer('roll', [], ana);
      expect(table.feed.party.at(-1)?.card?.rolls[0]?.who.name).toBe('Hero A');
    });

    ofPlans('holds auto-play, which goes on afterwards', () => {
      const { table, foes } = atTable();
      table.do({ type: 'start-fight' });
      table.plan(['Hero A', 'Hero B', ...foes], { at: 'nearest' });
      table.do({ type: 'auto-play', on: true });
      table.do({ type: 'pause', on: true });
      expect(deadlinesOf(table.state)).toEqual([]);
      table.do({ type: 'pause', on: false });
      expect(deadlinesOf(table.state).map(({ command }) => command.type)).toEqual(['next']);
    });

    test('for a GM who is away leaves heroes to their players, and gives way to the GM’s own', () => {
      const { table, codeOf, move, upkeep } = atTable();
      table.perform(noteGmAway(true));
      expect([move, ...upkeep].map(codeOf)).toEqual(['paused', 'ok', 'ok']);
      table.do({ type: 'pause', on: true });
      expect(table.attempt(noteGmAway(false)).ok).toBe(false);
      expect(table.view('party').paused).toBe('gm');
    });
  });
}

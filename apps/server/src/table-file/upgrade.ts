import { ageOf, formatsOf, type RuleSet, upgradesFrom } from '@dodeca/engine';
import { upgradedLog } from '../upgrades/upgraded-log.ts';
import { BadTableFile, type Contents, damagedFile, type LogLine, newerFile } from './format.ts';

export function ruleSetOf({ manifest }: Contents, ruleSets: readonly RuleSet[]): RuleSet {
  const rules = ruleSets.find(({ id }) => id === manifest.rules);
  if (rules) return rules;
  throw new BadTableFile(
    `The table plays "${manifest.rules.slice(0, 64)}", and this server has no such rule set.`,
  );
}

/** A file's table in the present format, whichever its first commit is in. */
export async function upgradedContents(contents: Contents, rules: RuleSet): Promise<Contents> {
  let first: LogLine | undefined;
  for await (first of contents.log()) break;
  if (!first) throw damagedFile('its log is missing');
  const from = first;
  if (ageOf(rules, from) === 'newer') throw newerFile();

  async function* log(): AsyncGenerator<LogLine> {
    for await (const line of contents.log()) {
      if (line.format !== from.format || line.rulesFormat !== from.rulesFormat)
        throw damagedFile('its log is in more than one format');
      yield { ...line, ...formatsOf(rules) };
    }
  }
  return { ...contents, log: await upgradedLog(log, upgradesFrom(rules, from)) };
}

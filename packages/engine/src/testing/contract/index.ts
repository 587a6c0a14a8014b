import { apart } from './apart.ts';
import { creatures } from './creatures.ts';
import { hirelings } from './hirelings.ts';
import { history } from './history.ts';
import { list } from './list.ts';
import { outdoors } from './outdoors.ts';
import { pause } from './pause.ts';
import { people } from './people.ts';
import { phases } from './phases.ts';
import { promises } from './promises.ts';
import { prompts } from './prompts.ts';
import { requests } from './requests.ts';
import { round } from './round.ts';
import { isPlanned, type Subject } from './subject.ts';
import { takeBack } from './take-back.ts';
import { triggers } from './triggers.ts';
import { views } from './views.ts';

/** What must hold of the engine with any rule set in it. Each rule set runs this on itself. */
export function ruleSetContract(subject: Subject) {
  for (const suite of [
    creatures,
    people,
    hirelings,
    ...(isPlanned(subject) ? [round, phases, prompts] : [list]),
    requests,
    pause,
    triggers,
    outdoors,
    history,
    takeBack,
    views,
    promises,
    apart,
  ])
    suite(subject);
}

import { BRAWLING } from '../testing/brawling.ts';
import { ruleSetContract } from '../testing/contract/index.ts';

ruleSetContract(BRAWLING);

export { ruleBook } from './rule-book.ts';

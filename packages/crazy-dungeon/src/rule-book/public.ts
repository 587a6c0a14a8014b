export type { Chapter as BookChapter, Row as BookRow, Section as BookSection } from './book.ts';
export { ruleBook } from './rule-book.ts';
export { searchBook, splitAtMatches, termsOf } from './search.ts';

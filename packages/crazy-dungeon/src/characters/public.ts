export { heroFileText } from './saving.ts';

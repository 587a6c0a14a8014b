/** What both games shorten alike. */
export const COMMON_TERMS = {
  GM: 'Game Master: the one who runs the world and its monsters.',
  gp: 'Gold pieces, in which money is counted.',
};

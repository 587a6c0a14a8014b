/** An address ends before the punctuation of its sentence, but keeps brackets that it opened. */
const ADDRESS =
  /\b((?:https?:\/\/|www\.)(?:[^\s<>()"“”]|\([^\s<>()]*\))*(?:[^\s<>()"“”'’.,;:!?]|\([^\s<>()]*\)))/i;

/** Text, cut where its web addresses begin and end. Only those have an `href`. */
export const withLinks = (text: string): { text: string; href?: string }[] =>
  text
    .split(ADDRESS)
    .map((piece, index) =>
      index % 2 === 0
        ? { text: piece }
        : { text: piece, href: /^www/i.test(piece) ? `https://${piece}` : piece },
    );

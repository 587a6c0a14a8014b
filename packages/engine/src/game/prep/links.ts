// What scenes and pages refer to.
import { type Link, relinked, withLinks, wordsOf } from '@dodeca/journal';
import { projectRecord } from '../../kernel/records.ts';
import type { Follow, Reference } from '../../kernel/prep.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import {
  isPage,
  isScene,
  isUpload,
  type UploadKind,
  type PackedPage,
  type PackedScene,
  type PrepEntry,
} from './format.ts';
import { eachOf, type Gradual } from '../../kernel/gradual.ts';

/** `KIND:ID`, which may go on to a spot or a heading. */
const ADDRESS = /^([a-z]+):([a-z0-9][a-z0-9-]*)(.*)$/;
/** A scene's button may go on to a passage. */
const ONWARDS = /( *(?:→|->).*)$/;

/** How Obsidian's dice roller calls another page's table. */
const ROLL_ON = /(`dice:[^`\n[]{0,20}\[\[)([^\]#^|`\n]{1,1000})/g;

function addressed(link: Link, follow: Follow): string | null {
  const [, scheme, id, rest] = ADDRESS.exec(link.target) ?? [];
  const kind = scheme === 'spot' ? 'scene' : scheme;
  const meant = kind === undefined ? undefined : follow({ kind, id });
  if (meant === null) return wordsOf(link);
  if (!meant || meant.id === id) return null;
  return `${link.embeds ? '!' : ''}[${link.words}](${scheme}:${meant.id}${rest})`;
}

function cued({ target, words }: Link, rules: RuleSet, follow: Follow): string | null {
  const [ofRules] =
    Object.entries(rules.prep?.kinds ?? {}).find(([, { cue }]) => cue === target) ?? [];
  const kind = ofRules ?? { scene: 'scene', handout: 'page' }[target];
  if (!kind || !words) return null;
  const [name = '', onwards = ''] = kind === 'scene' ? words.split(ONWARDS) : [words];
  const meant = follow({ kind, name });
  return meant && meant.name !== name ? `[${meant.name}${onwards}](${target})` : null;
}

/** For a link by a file's name, `follow` gives the target as the name. */
function relinkPage({ about, ...page }: PackedPage, rules: RuleSet, follow: Follow): PackedPage {
  const targetFor = (name: string): string =>
    follow({ kind: 'page', name, folder: page.folder })?.name ?? name;
  const text = withLinks(page.text, (link) => {
    if (link.kind === 'address') return addressed(link, follow);
    if (link.kind === 'cue') return cued(link, rules, follow);
    const target = link.target && targetFor(link.target);
    return target === link.target ? null : relinked(link, target, true);
  }).replace(ROLL_ON, (_, start: string, target: string) => start + targetFor(target));
  const pinnedTo = about && follow({ ...about, mutual: true });
  const isKept = about && pinnedTo !== null;
  return { ...page, text, ...(isKept && { about: { ...about, id: pinnedTo?.id ?? about.id } }) };
}

/** Exits are no references: a scene does not bring the ones that it leads to. */
function relinkScene(scene: PackedScene, rules: RuleSet | null, follow: Follow): PackedScene {
  const idOf = (kind: string, id: string | undefined): string | undefined => {
    const meant = id === undefined ? null : follow({ kind, id });
    return meant === undefined ? id : meant?.id;
  };
  const { picture, notes } = scene.layout;
  return {
    ...scene,
    layout: {
      ...scene.layout,
      picture: picture && { ...picture, id: idOf('map', picture.id) ?? picture.id },
      notes: projectRecord(notes, (pin) => {
        const page = follow({ kind: 'page', id: pin.page });
        return page ? { ...pin, page: page.id } : null;
      }),
    },
    creatures: projectRecord(scene.creatures, ({ monster, numbers, face, ...creature }) => ({
      ...creature,
      face: idOf('face', face),
      monster: rules ? idOf('monster', monster) : undefined,
      numbers: numbers === undefined ? undefined : rules?.prep?.numbers.relink(numbers, follow),
    })),
  };
}

/** If the entry was made for other rules, a scene's creatures are left with only their names. */
export function relinkEntry(
  entry: PrepEntry,
  { rules, fits }: { rules: RuleSet; fits: boolean },
  follow: Follow,
): PrepEntry {
  if (isScene(entry))
    return { ...entry, data: relinkScene(entry.data, fits ? rules : null, follow) };
  if (isPage(entry)) return { ...entry, data: relinkPage(entry.data, rules, follow) };
  const kind = fits ? rules.prep?.kinds[entry.kind] : undefined;
  return { ...entry, data: kind?.relink(entry.data, follow) ?? entry.data };
}

export function referencesOf(
  entry: PrepEntry,
  how: { rules: RuleSet; fits: boolean },
): Reference[] {
  const references: Reference[] = [];
  relinkEntry(entry, how, (reference) => void references.push(reference));
  return references;
}

/** The uploads that these entries show. */
export function* uploadsOf(
  rules: RuleSet,
  entries: PrepEntry[],
): Gradual<{ kind: UploadKind; id: string }[]> {
  const references = yield* eachOf(entries, (entry) => referencesOf(entry, { rules, fits: false }));
  return references.flat().flatMap(({ kind, id = '' }) => (isUpload(kind) ? { kind, id } : []));
}

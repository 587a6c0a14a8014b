import BookMarked from '@lucide/svelte/icons/book-marked';
import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
import Download from '@lucide/svelte/icons/download';
import KeyRound from '@lucide/svelte/icons/key-round';
import Music from '@lucide/svelte/icons/music';
import Package from '@lucide/svelte/icons/package';
import Pencil from '@lucide/svelte/icons/pencil';
import Sparkles from '@lucide/svelte/icons/sparkles';
import Tv from '@lucide/svelte/icons/tv';
import UserPlus from '@lucide/svelte/icons/user-plus';
import type { Tool } from '../rule-set-ui.ts';

/** What every table has, whatever its rules. */
export const TABLE_TOOLS: Tool[] = [
  {
    name: 'Recap',
    icon: BookMarked,
    width: 640,
    shownTo: () => true,
    load: () => import('../recap/RecapPage.svelte'),
  },
  {
    name: 'What you missed',
    icon: Sparkles,
    width: 640,
    shownTo: ({ session }) => session.leftAt !== null,
    call: ({ session }) => (session.caughtUp ? null : 'See what you missed'),
    load: () => import('../recap/Missed.svelte'),
  },
  {
    name: 'Music and sound',
    icon: Music,
    width: 440,
    shownTo: () => true,
    load: () => import('../sound/SoundPage.svelte'),
  },
  {
    name: 'Spectators',
    icon: Tv,
    width: 560,
    shownTo: ({ gm }) => gm !== null,
    load: () => import('../spectators/SpectatorsPage.svelte'),
  },
  {
    name: 'Stream overlay',
    icon: Tv,
    width: 560,
    // Only these hold the spectators' code. Anyone else's link would carry the key to a seat.
    shownTo: ({ gm, session }) =>
      gm !== null || (!session.seen.seat && !session.pass.as && !session.past),
    load: () => import('../spectators/overlay/OverlayPage.svelte'),
  },
  {
    name: 'My seat',
    icon: KeyRound,
    width: 420,
    paper: true,
    shownTo: ({ seat }) => Boolean(seat?.keys),
    load: () => import('../../shell/seat/MySeat.svelte'),
  },
  {
    name: 'Packs',
    icon: Package,
    width: 860,
    shownTo: ({ gm, session }) => gm !== null && !session.past,
    load: () => import('../prep/PacksPage.svelte'),
  },
  {
    name: 'Save and export',
    icon: Download,
    width: 460,
    shownTo: () => true,
    load: () => import('../../shell/export/ExportPage.svelte'),
  },
  {
    name: 'Help',
    icon: CircleHelp,
    keys: '?',
    width: 440,
    shownTo: () => true,
    load: () => import('../help/Help.svelte'),
  },
];

export const INVITATION: Tool = {
  name: 'Invite',
  title: 'Invitation',
  icon: UserPlus,
  width: 400,
  paper: true,
  shownTo: ({ gm }) => gm !== null,
  load: () => import('../people/InvitationPage.svelte'),
};

/** It opens from the latest card. */
export const CORRECTION: Tool = {
  name: 'Correct',
  icon: Pencil,
  width: 460,
  shownTo: ({ gm }) => Boolean(gm?.correction),
  load: () => import('../log/Correction.svelte'),
};

<!-- The GM's invitation. Its parent gives the paper and the margin. -->
<script lang="ts">
  import { linkPaths } from '@dodeca/protocol';
  import Eye from '@lucide/svelte/icons/eye';
  import Swords from '@lucide/svelte/icons/swords';
  import Switch from '../../ui/Switch.svelte';
  import type { Session } from '../connection/session.svelte.ts';
  import CopyLink from './CopyLink.svelte';
  import { fullLink } from './full-link.ts';
  import Heading from './Heading.svelte';
  import Knocks from './Knocks.svelte';
  import QrCode from './QrCode.svelte';
  import Reach from './Reach.svelte';
  import Safeguards from './Safeguards.svelte';
  import Seats from './Seats.svelte';

  /** At the table, knocks show among the alerts. */
  const { session, withKnocks = false }: { session: Session; withKnocks?: boolean } = $props();

  const KINDS = [
    { kind: 'player', label: 'Player link', scan: 'Scan to play', icon: Swords },
    { kind: 'spectator', label: 'Spectator link', scan: 'Scan to watch', icon: Eye },
  ] as const;
  type Kind = (typeof KINDS)[number]['kind'];

  let shown = $state<Kind>('player');

  const gm = $derived(session.seen.seat?.gm);
  const notes = $derived({
    player: gm?.mustKnock ? 'You let each one in' : 'No account needed',
    spectator: 'Watch only, no secrets',
  });

  const linkFor = (kind: Kind): string =>
    fullLink(linkPaths[kind](session.pass.table, gm?.links[kind] ?? ''));
</script>

{#if gm && session.seen.table}
  <section aria-label="Invitation">
    <Heading lead="Invite friends to" title={session.seen.table.name} />
    <Reach {session} />

    <div class="part">
      <QrCode link={linkFor(shown)} label="QR code of the {shown} link" />
      <div class="scans" role="group" aria-label="QR code">
        {#each KINDS as { kind, scan } (kind)}
          <button aria-pressed={shown === kind} onclick={() => (shown = kind)}>{scan}</button>
        {/each}
      </div>
    </div>

    {#each KINDS as link (link.kind)}
      <div class="part">
        <p>
          <link.icon size={16} />
          <b>{link.label}</b>
          <small class="quiet">{notes[link.kind]}</small>
        </p>
        <CopyLink label={link.label} link={linkFor(link.kind)} main={link.kind === shown} />
      </div>
    {/each}

    <div class="part">
      <Seats {session} />
      {#if withKnocks}<Knocks {session} />{/if}
    </div>

    <footer>
      <Switch
        label="Newcomers must knock"
        on={gm.mustKnock}
        flip={() => session.send({ type: 'set-knocking', on: !gm.mustKnock })}
      />
      <Safeguards {session} desk={gm} />
    </footer>
  </section>
{/if}

<style>
  section {
    --qr-size: clamp(148px, 100dvh - 740px, 216px);
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    gap: var(--space-3);
  }

  .part {
    display: grid;
    gap: 6px;
  }

  p {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  small {
    margin-left: auto;
  }

  .scans {
    display: flex;
    justify-content: center;
  }

  .scans button {
    min-height: var(--touch);
    padding: 0 var(--space-4);
    border-radius: var(--radius-pill);
    color: var(--ink-2);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .scans [aria-pressed='true'] {
    background: var(--paper-2);
    box-shadow: inset 0 0 0 1px var(--ink-2);
    color: var(--ink);
  }

  footer {
    margin-bottom: calc(-1 * var(--space-3));
    border-top: 1px solid var(--paper-line);
  }

  @media (pointer: coarse), (max-width: 899px) {
    section {
      --qr-size: 208px;
      gap: var(--space-4);
    }
  }
</style>

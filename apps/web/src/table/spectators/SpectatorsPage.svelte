<script lang="ts">
  import { type GallerySettings, linkPaths } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { watchingWords } from '../../shell/invitation/company.ts';
  import CopyLink from '../../shell/invitation/CopyLink.svelte';
  import { fullLink } from '../../shell/invitation/full-link.ts';
  import Choice from '../../ui/Choice.svelte';
  import Page from '../../ui/Page.svelte';
  import { spanOf } from '../../ui/words.ts';
  import { chatIsOn } from './chat-is-on.ts';
  import GalleryChat from './SpectatorChat.svelte';

  const top = useTabletop();
  const { session } = top;

  const DELAYS = [0, 30, 60, 180, 600];
  const CHATS = [
    { value: 'own', label: 'Their own', text: 'You can read it. Players cannot.' },
    { value: 'shown', label: 'Shown', text: 'In the log, and on the stream.' },
    { value: 'off', label: 'Off', text: 'They only watch.' },
  ] as const;

  const { gallery, presence } = $derived(session.seen);
</script>

<Page title="Spectators">
  <p class="quiet">{watchingWords(presence.spectators)}</p>
  <h3>The view for a stream or a TV</h3>
  <CopyLink
    label="Stream link"
    link={fullLink(linkPaths.stream(session.pass.table, top.gm?.links.spectator ?? ''))}
  />
  {#if top.groups.length > 0}
    <Choice
      name="Whom they follow"
      choices={[
        ...top.groups.map(({ id, name }) => ({ value: id, label: name })),
        { value: null, label: 'Whomever you turn to' },
      ]}
      chosen={top.gm?.followed}
      usual={undefined}
      choose={(group: string | null | undefined) =>
        top.send({ type: 'lead-spectators', group: group ?? null })}
    />
  {/if}
  <Choice
    name="Delay"
    about="The server holds everything back from all spectators, so nobody can tip a player off."
    choices={DELAYS.map((value) => ({ value, label: value ? spanOf(value) : 'None' }))}
    chosen={gallery?.delay}
    usual={undefined}
    choose={(delay: number | undefined) => top.send({ type: 'set-gallery', delay })}
  />
  <Choice
    name="Their chat"
    choices={[...CHATS]}
    chosen={gallery?.chat}
    usual={undefined}
    choose={(chat: GallerySettings['chat'] | undefined) => top.send({ type: 'set-gallery', chat })}
  />
  {#if chatIsOn(top)}<div><GalleryChat /></div>{/if}
</Page>

<style>
  h3 {
    font-size: var(--text-base);
  }

  div {
    display: flex;
    flex-direction: column;
    max-height: 200px;
    border-radius: var(--radius-lg);
    background: var(--night);
  }
</style>

<!-- The spectators' own chat. The GM can read it too. -->
<script lang="ts">
  import { LIMITS } from '@dodeca/protocol';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { lastName, rememberName } from '../../shell/joining/memory.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import { waitFor } from '../../ui/presses.ts';
  import Warning from '../../ui/Warning.svelte';
  import Speech from '../log/Speech.svelte';

  const top = useTabletop();
  const { session } = top;

  const draft = useDraft('remark', () => ({ name: lastName(), text: '', aside: false }));
  let problem = $state('');

  const gallery = $derived(session.seen.gallery);
  const isShown = $derived(gallery?.chat === 'shown' && !draft.value.aside);

  /** Words that were begun away from the players stay so, whatever the GM switches meanwhile. */
  function type(text: string): void {
    Object.assign(draft.value, { text, aside: text !== '' && !isShown });
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await waitFor(
      draft.submit(async ({ name, text, aside }) => {
        rememberName(name);
        const answer = await session.client.remark?.(name, text, aside);
        problem = answer?.ok === false ? answer.reason : '';
        return answer ?? false;
      }),
    );
  }
</script>

<div class="scroll">
  <div role="log" aria-label="Spectators’ chat">
    {#each gallery?.remarks ?? [] as { id, speech, at } (id)}
      {#if speech}<Speech speech={{ ...speech, note: '' }} {at} />{/if}
    {:else}
      <p class="quiet">No spectator has said anything yet.</p>
    {/each}
  </div>
</div>
{#if !top.seat && !session.pass.as}
  <form onsubmit={submit}>
    {#if problem}<Warning alert>{problem}</Warning>{/if}
    <small class="quiet">
      {isShown
        ? 'The whole table reads this.'
        : 'Other spectators and the GM read this. Players do not.'}
    </small>
    <div>
      <input
        class="field name"
        aria-label="Your name"
        placeholder="Your name"
        required
        maxlength={LIMITS.nameLength}
        bind:value={draft.value.name}
      />
      <input
        class="field"
        aria-label="Say something"
        placeholder="Say something"
        required
        autocomplete="off"
        enterkeyhint="send"
        bind:value={() => draft.value.text, type}
      />
      <button class="button square" aria-label="Send"><SendHorizontal size={18} /></button>
    </div>
  </form>
{/if}

<style>
  .scroll {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    min-height: 0;
    overflow-y: auto;
  }

  [role='log'],
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: 10px;
  }

  [role='log'] {
    margin-bottom: auto;
  }

  p {
    padding: var(--space-1) var(--space-3);
  }

  form div {
    display: flex;
    gap: 6px;
  }

  .name {
    flex: 0 0 104px;
  }
</style>

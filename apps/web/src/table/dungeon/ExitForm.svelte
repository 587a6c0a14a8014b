<script lang="ts">
  import { type ExitView, type ExitWay, LIMITS } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import DraftForm from '../../ui/DraftForm.svelte';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import { EXIT_KINDS, KINDS } from './exit-kinds.ts';
  import Labelled from './Labelled.svelte';

  interface Props {
    scene: string;
    id: string;
    exit: ExitView;
    close: () => void;
  }

  const props: Props = $props();
  const top = useTabletop();
  const { scene, id, close } = untrack(() => props);

  const WAYS: Record<ExitWay, string> = {
    open: 'Open to players',
    ask: 'Ask me first',
    shut: 'Shut to players',
  };

  const draft = useDraft(`exit:${id}`, () => {
    const { name = '', kind, way = 'open' } = props.exit;
    return { name, kind, way };
  });
  const far = $derived(props.exit.to?.scene ?? scene);
  const end = $derived(far === scene ? 'another place in this scene' : top.gm?.scenes[far]?.name);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const isSaved = await draft.submit(({ name, ...rest }) =>
      top.send({ type: 'set-exit', scene, exit: id, name: name.trim() || null, ...rest }),
    );
    if (isSaved) close();
  }
</script>

<DraftForm
  title="Exit"
  about="It leads to {end}, which players are not told. The other end has its own name and setting."
  {draft}
  onsubmit={submit}
>
  <Labelled label="Name, which players see">
    <input
      class="field"
      placeholder="None"
      maxlength={LIMITS.nameLength}
      bind:value={draft.value.name}
    />
  </Labelled>
  <Labelled label="Kind">
    <select class="field" bind:value={draft.value.kind}>
      {#each KINDS as kind (kind)}<option value={kind}>{EXIT_KINDS[kind].label}</option>{/each}
    </select>
  </Labelled>
  <Labelled label="Way through">
    <select class="field" bind:value={draft.value.way}>
      {#each Object.entries(WAYS) as [way, label] (way)}<option value={way}>{label}</option>{/each}
    </select>
  </Labelled>
  {#snippet buttons()}
    <button class="button main">Save</button>
    {#if far !== scene}
      <button
        type="button"
        class="button"
        onclick={() => top.send({ type: 'open-scene', scene: far })}
      >
        Go to the other end
      </button>
    {/if}
    <button
      type="button"
      class="button bare"
      onclick={() => draft.submit(() => top.send({ type: 'remove-exit', scene, exit: id }))}
    >
      Delete both ends
    </button>
  {/snippet}
</DraftForm>

<!-- The answer to a call for real dice. -->
<script lang="ts">
  import type { PromptView } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';

  const { prompt }: { prompt: PromptView } = $props();
  const top = useTabletop();

  const dice = $derived(prompt.dice ?? []);
  const [typed, rolled] = $derived(prompt.options);
  const draft = useDraft<(number | null)[]>(
    () => `faces:${prompt.id}`,
    () => dice.map(() => null),
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void draft.submit((faces) =>
      top.send({
        type: 'answer',
        prompt: prompt.id,
        option: typed?.id ?? '',
        faces: faces.map(Number),
      }),
    );
  }

  function letDodecaRoll(): void {
    void draft.submit(() =>
      top.send({ type: 'answer', prompt: prompt.id, option: prompt.fallback }),
    );
  }
</script>

<form onsubmit={submit}>
  <div>
    {#each dice as sides, index (index)}
      <label class="quiet">
        d{sides}
        <input
          class="field"
          type="number"
          inputmode="numeric"
          required
          min={1}
          max={sides}
          aria-label="Die {index + 1}, a d{sides}"
          bind:value={draft.value[index]}
        />
      </label>
    {/each}
  </div>
  <button class="button main large">{typed?.label}</button>
  <button type="button" class="button outline" onclick={letDodecaRoll}>
    {rolled?.label}
  </button>
</form>

<style>
  form,
  div {
    display: grid;
    gap: var(--space-2);
  }

  div {
    grid-template-columns: repeat(auto-fit, minmax(56px, 1fr));
    text-align: center;
  }

  input {
    min-height: 56px;
    padding: 0;
    color: var(--text);
    font-size: var(--text-xl);
    font-weight: 700;
    text-align: center;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>

<!-- What belongs to a whole sheet. Enter or leaving a box saves it. -->
<script lang="ts">
  import { fieldsOf, Filler, isPool, OPEN_LIMITS } from '@dodeca/open/public';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import InPlace from '../../../ui/InPlace.svelte';
  import Kept from '../../../ui/Kept.svelte';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import Select from '../../adventuring/forms/Select.svelte';
  import FormulaInput from '../FormulaInput.svelte';
  import Problem from './Problem.svelte';
  import { useWorkbench } from './workbench.svelte.ts';

  const id = $props.id();
  const bench = useWorkbench();
  const layout = bench.id;
  const initiative = useDraft(`initiative:${layout}`, () => bench.saved.initiative);

  /** Merely passing through saves no old draft. */
  let typing = false;

  const fields = $derived(fieldsOf(bench.layout));
  const pools = $derived(fields.filter(isPool).map(({ id, name }) => [id, name] as const));
  const problem = $derived.by(() => {
    if (!initiative.value.trim()) return 'Initiative needs a formula, such as 1d20.';
    const filled = Filler.onTrial(bench.layout).fill(initiative.value);
    return filled.ok ? null : `Initiative: ${filled.reason}`;
  });

  /** The pool that was picked, until the table answers. */
  let life = $derived(bench.saved.life ?? '');

  async function setLife(picked: string): Promise<void> {
    life = picked;
    await bench.send({ type: 'set-layout', layout, life: picked || null });
    life = bench.saved.life ?? '';
  }

  /** Browsers also blur a box that is being removed, or whose window is left. Neither saves. */
  function leave({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    queueMicrotask(() => {
      if (typing && input.isConnected && document.activeElement !== input) saveInitiative();
    });
  }

  function saveInitiative(): void {
    if (problem || !initiative.changed) return;
    void initiative.submit((text) => bench.send({ type: 'set-layout', layout, initiative: text }));
  }
</script>

<section aria-label="The whole sheet">
  <Fields>
    <InPlace
      name="sheet-name:{layout}"
      caption="Name of the sheet"
      value={bench.saved.name}
      maxlength={OPEN_LIMITS.nameLength}
      required
      save={(name: string) => bench.send({ type: 'set-layout', layout, name })}
    />
    <Select
      label="Damage goes to"
      choices={[...pools, ['', 'No pool']]}
      bind:value={() => life, setLife}
    />
    <div class="initiative">
      <label for={id}>Initiative</label>
      <FormulaInput
        {id}
        {fields}
        enterkeyhint="done"
        aria-invalid={problem !== null}
        aria-busy={initiative.waiting}
        aria-describedby="{id}-problem"
        bind:value={
          () => initiative.value, (text: string) => ([initiative.value, typing] = [text, true])
        }
        onkeydown={({ key }) => key === 'Enter' && saveInitiative()}
        onblur={leave}
      />
    </div>
  </Fields>
  <Problem id="{id}-problem" {problem} />
  <Kept draft={initiative} />
</section>

<style>
  section {
    display: grid;
    gap: var(--space-1);
    margin-bottom: var(--space-2);
  }

  section :global(.place) {
    flex: 1 1 150px;
    gap: 0;
  }

  section .initiative {
    flex-basis: 200px;
  }
</style>

<script lang="ts">
  import { doorsIn, type Point } from '@dodeca/maps';
  import { LIMITS, type SceneView } from '@dodeca/protocol';
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Dices from '@lucide/svelte/icons/dices';
  import Eye from '@lucide/svelte/icons/eye';
  import Pause from '@lucide/svelte/icons/pause';
  import Zap from '@lucide/svelte/icons/zap';
  import { untrack } from 'svelte';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import DraftForm from '../../ui/DraftForm.svelte';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Tick from '../../ui/Tick.svelte';
  import Warning from '../../ui/Warning.svelte';
  import { type Trap, useRuleSet } from '../rule-set-ui.ts';
  import { storyOf } from '../story/story.ts';
  import Labelled from './Labelled.svelte';
  import { choicesOf, DOOR_TRAP, effectsOf, type TriggerChoices } from './trigger-choices.ts';
  import TriggerEffect from './TriggerEffect.svelte';

  interface Props {
    scene: SceneView;
    id: string;
    /** Set if it has just been drawn. */
    outline: Point[] | undefined;
    /** It is being made from a door's menu. */
    forDoor: boolean;
    close: () => void;
  }

  const props: Props = $props();
  const [top, desk, rules] = [useTabletop(), useMapDesk(), useRuleSet()];
  const { id, outline, forDoor, close } = untrack(() => props);
  const { scene } = $derived(props);

  const stored = $derived(scene.triggers?.[id]);
  const isNew = untrack(() => !stored);
  const named = $derived({ scene: scene.id, trigger: id });
  const draft = useDraft(`trigger:${isNew ? (forDoor ? 'door' : '') : id}`, () =>
    choicesOf(isNew ? (forDoor ? DOOR_TRAP : undefined) : stored),
  );
  const { on, onDoor, creatures, terms, trap } = $derived(draft.value);
  const hasDoor = $derived(doorsIn(scene.layout, outline ?? stored?.outline ?? []).length > 0);

  const passages = $derived(storyOf(scene));
  const lurkers = $derived(
    top.everyone.filter(
      (each) => top.table.tokens[each.id] && (each.concealed || creatures.includes(each.id)),
    ),
  );
  const about = $derived(
    onDoor
      ? 'It springs when one of the party opens a door in it, and your log says so.'
      : 'One of the party who walks into it stops there, and your log says so.',
  );
  let lacksMonsters = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const present = lurkers.map((each) => each.id);
    lacksMonsters = on.reveal && !present.some((each) => creatures.includes(each));
    if (lacksMonsters) return;
    const isSaved = await draft.submit((choices) =>
      top.send({
        type: 'set-trigger',
        ...named,
        name: choices.name.trim() || 'Trigger',
        outline,
        onDoor: choices.onDoor,
        repeats: choices.repeats,
        effects: effectsOf(choices, scene, present),
      }),
    );
    if (isSaved) close();
  }

  function toggle(creature: string): void {
    lacksMonsters = false;
    draft.value.creatures = creatures.includes(creature)
      ? creatures.filter((each) => each !== creature)
      : [...creatures, creature];
  }

  function redraw(): void {
    [desk.mode, desk.redrawing] = ['trigger', id];
    close();
  }
</script>

<DraftForm title="Trigger" {about} {draft} onsubmit={submit}>
  <Labelled label="Name, which only you see">
    <input
      class="field"
      placeholder="Trigger"
      maxlength={LIMITS.nameLength}
      data-autofocus
      bind:value={draft.value.name}
    />
  </Labelled>
  <div class="effects" role="group" aria-label="What it does">
    <TriggerEffect label="Spring a trap" icon={Zap} bind:on={on.trap}>
      <Later load={rules.TrapFields} props={{ trap, set: (to: Trap) => (draft.value.trap = to) }} />
    </TriggerEffect>
    <TriggerEffect label="Tell me at once" icon={BellRing} bind:on={on.tell}>
      <input
        class="field"
        aria-label="What to tell you"
        placeholder="A reminder, if you want one"
        maxlength={LIMITS.wordsLength}
        bind:value={draft.value.words}
      />
    </TriggerEffect>
    <TriggerEffect label="Pause the game" icon={Pause} bind:on={on.pause} />
    <TriggerEffect label="Turn to a passage" icon={BookOpen} bind:on={on.passage}>
      <select class="field" aria-label="Passage" required bind:value={draft.value.note}>
        <option value="" disabled>
          {passages[0] ? 'Choose a passage' : 'No GM note here begins with a # heading'}
        </option>
        {#each passages as each (each.id)}<option value={each.id}>{each.title}</option>{/each}
      </select>
    </TriggerEffect>
    <TriggerEffect label="Ask for a roll" icon={Dices} bind:on={on.roll}>
      <select class="field" aria-label="Who rolls" bind:value={draft.value.who}>
        <option value="hero">Whoever springs it</option>
        <option value="group">Their whole group</option>
      </select>
      <Later
        load={rules.RollTerms}
        props={{ terms, set: (chosen: TriggerChoices['terms']) => (draft.value.terms = chosen) }}
      />
    </TriggerEffect>
    <TriggerEffect label="Reveal monsters" icon={Eye} bind:on={on.reveal}>
      <div class="lurkers" role="group" aria-label="Monsters to reveal">
        {#each lurkers as each (each.id)}
          {const chosen = $derived(creatures.includes(each.id))}
          <button
            type="button"
            class="choice"
            aria-pressed={chosen}
            onclick={() => toggle(each.id)}
          >
            <Tick on={chosen} /><span class="clipped">{each.name}</span>
          </button>
        {:else}
          <p class="quiet">Nobody is hidden in this scene. Place a monster and hide it first.</p>
        {/each}
      </div>
      {#if lacksMonsters}<Warning alert>Choose a monster, or switch this off.</Warning>{/if}
    </TriggerEffect>
  </div>
  <div>
    {#if hasDoor || onDoor}
      <Switch
        label="Only on opening its door"
        on={onDoor}
        flip={() => (draft.value.onDoor = !onDoor)}
      />
    {/if}
    <Switch
      label="Every time, not only once"
      on={draft.value.repeats}
      flip={() => (draft.value.repeats = !draft.value.repeats)}
    />
  </div>
  {#snippet buttons()}
    <button class="button main">Save</button>
    {#if stored && !isNew}
      <button
        type="button"
        class="button"
        onclick={() => top.send({ type: 'arm-trigger', ...named, on: stored.spent === true })}
      >
        {stored.spent ? 'Arm it again' : 'Disarm'}
      </button>
      <button type="button" class="button" onclick={redraw}>Redraw</button>
      <button
        type="button"
        class="button bare"
        onclick={() => draft.submit(() => top.send({ type: 'remove-trigger', ...named }))}
      >
        Delete
      </button>
    {/if}
  {/snippet}
</DraftForm>

<style>
  .effects {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .lurkers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .choice {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 100%;
    min-height: var(--touch);
    padding: 0 var(--space-3);
  }
</style>

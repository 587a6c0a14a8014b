<script lang="ts">
  import { PICTURE_TYPES } from '@dodeca/maps';
  import { type CommandOf, LIMITS } from '@dodeca/protocol';
  import ImageUp from '@lucide/svelte/icons/image-up';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Progress from '../../shell/uploads/Progress.svelte';
  import { Uploads } from '../../shell/uploads/uploads.svelte.ts';
  import ArtField from '../../ui/ArtField.svelte';
  import DraftForm from '../../ui/DraftForm.svelte';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import FilePick from '../../ui/FilePick.svelte';
  import Warning from '../../ui/Warning.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';

  const ARTS = [
    { art: 'farmer' },
    { art: 'cook' },
    { art: 'blacksmith' },
    { art: 'miner' },
    { art: 'monk-face' },
    { art: 'nun-face' },
    { art: 'woman-elf-face' },
    { art: 'dwarf-face' },
    { art: 'wizard-face' },
    { art: 'witch-face' },
    { art: 'old-king' },
    { art: 'queen-crown' },
    { art: 'jester-hat' },
    { art: 'guards' },
    { art: 'cowled' },
    { art: 'baby-face' },
    { art: 'sitting-dog' },
    { art: 'donkey' },
  ].map(({ art }) => art);
  const SIDES = { neutral: 'Neutral', allies: 'Ally', foes: 'Foe' };

  type Person = Omit<CommandOf<'add-person'>, 'type' | 'at'>;

  const [top, desk, panels] = [useTabletop(), useMapDesk(), usePanels()];
  const draft = useDraft<Person>('person', () => ({
    name: '',
    art: 'farmer',
    side: 'neutral',
    hidden: false,
  }));

  const uploads = new Uploads();
  let problem = $state<string | null>(null);
  /** The server hands a picture out only once somebody wears it. */
  let preview = $state<string | null>(null);
  let uploading = $state(false);

  $effect(() => {
    const url = preview;
    return () => url && URL.revokeObjectURL(url);
  });

  const change = (part: Partial<Person>): void => draft.set({ ...draft.value, ...part });

  async function upload(file: File): Promise<void> {
    const { api, pass } = top.session;
    uploading = true;
    const reply = await uploads.send(file, (options) => api.uploadFace(pass, file, options));
    uploading = false;
    problem = reply?.ok === false ? reply.reason : null;
    if (!reply?.ok) return;
    preview = URL.createObjectURL(file);
    change({ face: reply.body.id });
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const at = desk.spotFor(top.table.scene?.layout);
    if (await draft.submit((person) => top.send({ type: 'add-person', ...person, at })))
      panels.addingPerson = false;
  }
</script>

<DraftForm title="Add a person" {draft} onsubmit={submit}>
  <input
    class="field"
    aria-label="Name"
    placeholder="Mayor Aldous"
    required
    data-autofocus
    maxlength={LIMITS.nameLength}
    bind:value={() => draft.value.name, (name) => change({ name })}
  />
  {#if draft.value.face}
    <div>
      {#if preview}<img src={preview} alt="" />{/if}
      <span>The picture that you uploaded</span>
      <button type="button" class="button bare" onclick={() => change({ face: undefined })}>
        Remove
      </button>
    </div>
  {:else}
    <ArtField arts={ARTS} bind:picture={() => draft.value.art, (art) => change({ art })} />
    <FilePick accept={PICTURE_TYPES} take={(file: File) => void upload(file)}>
      <ImageUp size={16} /> Upload a picture
    </FilePick>
  {/if}
  <Progress {uploads} />
  {#if problem}<Warning alert>{problem}</Warning>{/if}
  <div>
    <select
      class="field"
      aria-label="Side"
      bind:value={() => draft.value.side, (side) => change({ side })}
    >
      {#each Object.entries(SIDES) as [side, word] (side)}<option value={side}>
          {word}
        </option>{/each}
    </select>
    <label>
      <input
        type="checkbox"
        bind:checked={() => draft.value.hidden, (hidden) => change({ hidden })}
      /> Hidden
    </label>
    <button class="button main" disabled={uploading}>Place</button>
  </div>
  <p class="quiet">Numbers and your own note go on the sheet, whenever you want them.</p>
</DraftForm>

<style>
  div,
  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--touch);
  }

  label {
    gap: 6px;
    font-weight: 600;
    accent-color: var(--gold);
  }

  select,
  span {
    flex: 1;
    min-width: 0;
  }

  img {
    width: 64px;
    height: 64px;
    border-radius: 50%;
    object-fit: cover;
  }
</style>

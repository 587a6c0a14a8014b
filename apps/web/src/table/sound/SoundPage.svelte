<script lang="ts" module>
  import { Uploads } from '../../shell/uploads/uploads.svelte.ts';

  // A long track goes on being sent when the page is closed.
  const uploads = new Uploads();
</script>

<script lang="ts">
  import { compareNames, LIMITS } from '@dodeca/protocol';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Upload from '@lucide/svelte/icons/upload';
  import { onDestroy } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Progress from '../../shell/uploads/Progress.svelte';
  import FilePick from '../../ui/FilePick.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Page from '../../ui/Page.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Warning from '../../ui/Warning.svelte';
  import EnableSound from './EnableSound.svelte';
  import { speaker } from './speaker.svelte.ts';

  const top = useTabletop();
  const { session } = top;

  let doomed = $state<string | null>(null);
  let problem = $state('');
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  const tracks = $derived(
    Object.entries(top.gm?.tracks ?? {}).sort(([, a], [, b]) => compareNames(a, b)),
  );

  async function upload(file: File): Promise<void> {
    problem = '';
    const reply = await uploads.send(file, (options) =>
      session.api.uploadTrack(session.pass, file.name, file, options),
    );
    if (!reply || reply.ok) return;
    if (isOpen) problem = reply.reason;
    else notices.show({ text: `${file.name} was not uploaded. ${reply.reason}`, tone: 'warning' });
  }
</script>

<Page title="Music and sound">
  <label>
    <b>Your music volume</b>
    <input
      type="range"
      min={0}
      max={1}
      step={0.05}
      value={speaker.volume}
      oninput={({ currentTarget }) => speaker.setVolume(currentTarget.valueAsNumber)}
    />
  </label>
  <Switch
    label="Soft sounds for dice and your move"
    on={speaker.chimes}
    flip={() => speaker.setChimes(!speaker.chimes)}
  />
  <EnableSound />
  {#if top.gm}
    <ul aria-label="Tracks">
      {#each tracks as [track, name] (track)}
        {const playing = $derived(track in top.table.playing)}
        <li>
          <button
            class="choice"
            aria-pressed={playing}
            onclick={() => top.send({ type: 'play-track', track, on: !playing })}
          >
            {#if playing}<Square size={16} />{:else}<Play size={16} />{/if}
            <b class="clipped">{name}</b>
            {#if playing}<small class="quiet">playing</small>{/if}
          </button>
          {#if doomed === track}
            <button class="button" onclick={() => top.send({ type: 'remove-track', track })}>
              Delete for good
            </button>
            <button class="button bare" onclick={() => (doomed = null)}>Keep</button>
          {:else}<button
              class="button bare square"
              aria-label="Delete {name}"
              onclick={() => (doomed = track)}
            >
              <Trash2 size={16} />
            </button>{/if}
        </li>
      {/each}
    </ul>
    <FilePick accept="audio/*" take={(file: File) => void upload(file)}>
      <Upload size={16} />
      <span class="clipped">Upload music or ambience</span>
    </FilePick>
    <Progress {uploads} />
    {#if problem}<Warning alert>{problem}</Warning>{/if}
    <p class="quiet">
      Tracks loop for everyone, up to {LIMITS.tracksAtOnce} at once. Only you see their names.
    </p>
  {:else if Object.keys(top.table.playing).length === 0}
    <p class="quiet">The GM is playing no music now.</p>
  {/if}
</Page>

<style>
  label,
  li,
  .choice {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--touch);
    accent-color: var(--gold);
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  ul:empty {
    display: none;
  }

  .choice {
    flex: 1;
    min-width: 0;
    min-height: var(--touch);
    padding: 0 var(--space-3);
  }

  small {
    margin-left: auto;
  }
</style>

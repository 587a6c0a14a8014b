<!-- Offered once to a table's new GM. The link is not drawn, as the screen may be shared. -->
<script lang="ts">
  import { fileNameOf } from '@dodeca/protocol';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import { untrack } from 'svelte';
  import { copyText } from '../../ui/copy-text.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import { saveFile } from '../../ui/save-file.ts';
  import { server } from '../connection/server.svelte.ts';
  import type { Session } from '../connection/session.svelte.ts';
  import { oweRecovery } from '../joining/memory.ts';
  import { recoveryLink } from './recovery-link.ts';

  const { session, close }: { session: Session; close: () => void } = $props();

  const { table } = untrack(() => session.pass);
  oweRecovery(table, true);
  void server.refresh();

  function done(text?: string): void {
    oweRecovery(table, false);
    if (text) notices.show({ text, tone: 'plain' });
    close();
  }

  async function copy(button: HTMLElement): Promise<void> {
    const copied = await copyText(recoveryLink(session), button);
    done(
      copied
        ? 'Copied. Paste it somewhere safe. It is not the link for your friends.'
        : 'Copy it from My seat, in the menu.',
    );
  }

  function save(): void {
    const name = session.seen.table?.name ?? '';
    const words = `Whoever opens this link becomes the GM of ${name}. Never share it.\nIf the server's address has changed, put the new one before /seat/.\n\n${recoveryLink(session)}\n`;
    saveFile(`${fileNameOf(name)}-recovery-link.txt`, new Blob([words], { type: 'text/plain' }));
    done('Saved. Keep the file, and never share it.');
  }
</script>

<div role="group" aria-label="Keep your recovery link">
  <p>
    <KeyRound size={18} />
    <span>
      <b>Keep your recovery link.</b> It gets your seat back if this browser forgets it, and is always
      under My seat.
    </span>
  </p>
  <span class="buttons">
    <button class="button" onclick={save}>Save as a file</button>
    <button class="button" onclick={({ currentTarget }) => copy(currentTarget)}>Copy it</button>
    <button class="button bare" onclick={() => done()}> Later </button>
  </span>
</div>

<style>
  div,
  p,
  .buttons {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) 10px;
  }

  div {
    flex-wrap: wrap;
  }

  span {
    color: var(--text);
  }

  b {
    color: var(--gold);
  }
</style>

<script lang="ts">
  import { SERVER_ADDRESS } from '../../ui/base.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Warning from '../../ui/Warning.svelte';
  import { server } from '../connection/server.svelte.ts';
  import { routeAt, splitLink } from '../routes/route.ts';
  import { go } from '../routes/router.svelte.ts';

  const draft = useDraft('link', () => '');
  let problem = $state('');

  function parse(typed: string): URL | null {
    const scheme = /^(https?:\/)?\//i.test(typed) ? '' : `${location.protocol}//`;
    try {
      return new URL(scheme + typed, SERVER_ADDRESS);
    } catch {
      return null;
    }
  }

  function follow(event: SubmitEvent): void {
    event.preventDefault();
    const link = parse(draft.value.trim());
    const { address, pathname } = link ? splitLink(link) : { address: '', pathname: '' };
    const to = link && routeAt({ pathname, hash: link.hash }).to;
    if (!link || to === 'nowhere') {
      problem = 'That is not a link to a table. It has /join/ or /watch/ in it.';
    } else if (to === 'cut-short') {
      problem = 'That link is cut short. Copy all of it, with the part after the #.';
    } else {
      draft.discard();
      if ([SERVER_ADDRESS, server.info?.reach.origin].includes(address)) go(pathname + link.hash);
      else location.assign(link);
    }
  }
</script>

<form onsubmit={follow}>
  <h2>Join with a link</h2>
  <label class="quiet" for="link">Paste the link that your GM sent you</label>
  <input
    id="link"
    class="field"
    inputmode="url"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    data-autofocus
    aria-invalid={problem !== ''}
    bind:value={draft.value}
  />
  {#if problem}<Warning alert>{problem}</Warning>{/if}
  <button class="button main">Open the link</button>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-xl);
  }
</style>

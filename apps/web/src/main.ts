import { mount } from 'svelte';
import './ui/styles/base.css';
import App from './App.svelte';
import { ignoreComposingKeys } from './ui/keys.svelte.ts';
import { watchPresses } from './ui/presses.ts';

// Or zod tries `eval`, which Firefox reports as a breach of the page's policy. Importing it here would load it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

ignoreComposingKeys();
watchPresses();
mount(App, { target: document.getElementById('app') ?? document.body });

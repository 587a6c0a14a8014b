import { mount } from 'svelte';
import './ui/styles/base.css';
import App from './App.svelte';
import { ignoreComposingKeys } from './ui/keys.svelte.ts';
import { watchPresses } from './ui/presses.ts';

ignoreComposingKeys();
watchPresses();
mount(App, { target: document.getElementById('app') ?? document.body });
